package org.pudiannao.isa;

import java.util.List;
import org.pudiannao.graph.Table;

/**
 * What the PE array runs, from the first bundle to the last, for each wave of elements. Every
 * register is zero when a wave starts.
 */
public record Program(int inputs, List<Bundle> bundles) {
  public List<Instruction> instructions() {
    return bundles.stream().flatMap(bundle -> bundle.instructions().stream()).toList();
  }

  /** The tables that it looks up, in the order in which they lie in HotBuf. */
  public List<Table> tables() {
    return instructions().stream()
        .<Table>mapMulti(
            (instruction, tables) -> {
              if (instruction.action() instanceof Action.Lookup(Table table)) tables.accept(table);
            })
        .distinct()
        .toList();
  }
}
