package org.pudiannao.chip;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.host.Host;
import org.pudiannao.isa.Board;
import org.pudiannao.isa.Decoder;
import org.pudiannao.isa.Decoder.Decoded;
import org.pudiannao.isa.Program;
import org.pudiannao.jit.VectorLoop;

/** A program as Vector API code, which is made when first wanted and trained once that pays. */
final class Emitted {
  /** Until a program has seen this many elements, running it cold is quicker than training it. */
  private static final long WORTH_TRAINING = 1 << 16;

  /** A strip of the board is about this long, to stay in the processor's first cache. */
  private static final int STRIP = 512;

  /** Loops that take turns: one for each value that PEs send, and one for the result. */
  static final class Loops {
    private final Supplier<List<VectorLoop>> maker;
    private @Nullable List<VectorLoop> loops;
    private long elements;
    private boolean trained;

    private Loops(Supplier<List<VectorLoop>> maker) {
      this.maker = maker;
    }

    /** Gets ready for so many elements. */
    synchronized List<VectorLoop> prepare(long count) {
      if (loops == null) loops = maker.get();
      if (!trained && count >= WORTH_TRAINING - elements) {
        loops.forEach(VectorLoop::train);
        trained = true;
      }
      return loops;
    }

    /** Likewise, and notes them, so that many short runs get it trained too. */
    synchronized List<VectorLoop> use(long count) {
      List<VectorLoop> ready = prepare(count);
      elements += count;
      return ready;
    }
  }

  final int lanes = Host.lanes();

  /** The fewest elements that are both whole vectors and whole grids. */
  final int step;

  final Board board;
  final Loops overArrays;

  /** For a program whose PEs exchange nothing. */
  final Loops overNative;

  /** The instructions that every element enables, beside those that the last loop tallies. */
  final int base;

  Emitted(Program program, boolean wary) {
    int grid = program.grid().size();
    step = grid * lanes / BigInteger.valueOf(grid).gcd(BigInteger.valueOf(lanes)).intValue();
    board = new Board(step * Math.max(1, STRIP / step));
    Decoded decoded = Decoder.decode(program, board, wary);
    base = decoded.base();
    overArrays =
        new Loops(
            () ->
                Stream.concat(decoded.sent().stream(), Stream.of(decoded.last()))
                    .map(graph -> new VectorLoop(graph, lanes))
                    .toList());
    overNative = new Loops(() -> List.of(VectorLoop.overNative(decoded.last(), lanes)));
  }
}
