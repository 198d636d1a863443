package org.pudiannao.chip;

import java.util.List;
import org.pudiannao.isa.Board;
import org.pudiannao.isa.Program;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.numeric.Conversion;

/**
 * The fast path of a program with a grid. Each value that PEs send is written to the board, where
 * the loops that follow read it at an offset.
 */
final class GridPath implements FastPath {
  private final Emitted code;
  private final Vectors vectors;
  private final boolean binary;
  private final List<VectorLoop> loops;
  private final float[] first;
  private final float[] board;
  private long enabledLanes;

  GridPath(Emitted code, Vectors vectors, Program program, long count) {
    this.code = code;
    this.vectors = vectors;
    this.binary = program.inputs() == 2;
    this.loops = code.overArrays.use(count);
    this.first = new float[code.board.length()];
    this.board = new float[code.board.start(Board.SENT + loops.size())];
    for (int lane = 0; lane < first.length; lane++) {
      board[code.board.start(Board.ROWS) + lane] = (float) program.grid().row(lane);
      board[code.board.start(Board.COLUMNS) + lane] = (float) program.grid().column(lane);
    }
  }

  @Override
  public int run(long at, int count) {
    int whole = count - count % code.step;
    for (int done = 0; done < whole; done += first.length) {
      if (!strip(at + done, Math.min(first.length, whole - done))) return done;
    }
    return whole;
  }

  @Override
  public long enabledLanes() {
    return enabledLanes;
  }

  private boolean strip(long at, int length) {
    Conversion format = vectors.out().format();
    vectors.x().read(at, first, 0, length, format);
    if (binary) vectors.y().read(at, board, code.board.start(Board.INPUT), length, format);
    for (int i = 0; i < loops.size() - 1; i++) {
      loops.get(i).run(first, 0, board, 0, board, code.board.start(Board.SENT + i), length);
    }
    long outcome = loops.getLast().run(first, 0, board, 0, first, 0, length);
    if (VectorLoop.done(outcome) < length) return false;
    enabledLanes += VectorLoop.tally(outcome) + (long) length * code.base;
    vectors.out().write(at, first, 0, length, format);
    return true;
  }
}
