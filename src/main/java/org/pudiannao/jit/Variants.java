package org.pudiannao.jit;

import java.util.Optional;
import org.pudiannao.graph.Graph;

/**
 * A graph's code twice. The quick variant lacks the rare arms, and so has all registers to itself
 * and passes fewer values through memory. The general one takes over where that stops.
 */
record Variants(Code quick, Code general) implements Loop {
  /** Elements that the general code then takes: enough that changing over is not felt. */
  private static final int DETOUR = 4096;

  /** Both, or the general code alone if there is nothing to leave out. */
  static Loop of(Graph graph, Memory memory, int lanes) {
    Optional<Code> quick =
        Speculation.of(graph)
            .map(rest -> new Code(rest, Role.QUICK, memory, lanes))
            .filter(Code::talliesUpToFault);
    if (quick.isEmpty()) return new Code(graph, Role.ONLY, memory, lanes);
    return new Variants(quick.get(), new Code(graph, Role.DETOUR, memory, lanes));
  }

  @Override
  public int lanes() {
    return general.lanes();
  }

  @Override
  public long run(
      Object x, int xAt, Object y, int yAt, Object out, int outAt, int count, int[] values) {
    long total = 0;
    while (true) {
      int at = VectorLoop.done(total);
      total += quick.run(x, xAt + at, y, yAt + at, out, outAt + at, count - at, values);
      at = VectorLoop.done(total);
      if (count - at < lanes()) return total;
      int detour = Math.min(DETOUR, count - at);
      long outcome = general.run(x, xAt + at, y, yAt + at, out, outAt + at, detour, values);
      total += outcome;
      if (VectorLoop.done(outcome) < DETOUR) return total;
    }
  }

  @Override
  public boolean train() {
    return quick.train() && general.train();
  }
}
