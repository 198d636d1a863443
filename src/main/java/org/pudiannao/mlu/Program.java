package org.pudiannao.mlu;

import java.util.List;
import java.util.function.Consumer;

/**
 * Instructions, which are generated as they are needed, since a large problem takes millions.
 *
 * @param strands run in order on the chip. None uses what another leaves in a buffer or writes to a
 *     memory, so their values can be simulated at the same time.
 */
public record Program(List<Misc.Table> tables, List<Strand> strands) {
  /** Gives the same instructions each time. */
  @FunctionalInterface
  public interface Strand {
    void generate(Consumer<Instruction> to);
  }

  public void forEach(Consumer<Instruction> action) {
    for (Strand strand : strands) strand.generate(action);
  }
}
