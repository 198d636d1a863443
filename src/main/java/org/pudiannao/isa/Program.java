package org.pudiannao.isa;

import java.util.List;
import org.pudiannao.graph.Table;
import org.pudiannao.isa.Operand.Entries;

/**
 * What the PE array runs, from the first bundle to the last, for each wave of elements.
 *
 * @param temps the temporary vectors that it reserves in OutputBuf
 */
public record Program(int inputs, Grid grid, int temps, List<Bundle> bundles) {
  public List<Instruction> instructions() {
    return bundles.stream().flatMap(bundle -> bundle.instructions().stream()).toList();
  }

  /** The tables that it looks up, in the order in which they lie in HotBuf. */
  public List<Table> tables() {
    return instructions().stream()
        .flatMap(instruction -> instruction.sources().stream())
        .<Table>mapMulti(
            (source, tables) -> {
              if (source instanceof Entries(Table table)) tables.accept(table);
            })
        .distinct()
        .toList();
  }

  /** One more than the highest register that it names in the bank. */
  public int uses(Bank bank) {
    return instructions().stream()
        .flatMap(instruction -> instruction.registers().stream())
        .filter(register -> register.bank() == bank)
        .mapToInt(register -> register.index() + 1)
        .max()
        .orElse(0);
  }

  /** The waves whose registers a PE can hold at once. */
  public int windows(PeModel pe) {
    return Math.min(
        pe.registers() / Math.max(1, uses(Bank.STORAGE)),
        uses(Bank.PREDICATE) == 0 ? Integer.MAX_VALUE : pe.predicates() / uses(Bank.PREDICATE));
  }
}
