package org.pudiannao.chip;

import java.util.Arrays;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Stager;

/**
 * The PE array as emitted vector code. With no jumps, every wave issues the same bundles in the
 * same cycles; only the enabled lanes depend on the data, and the loop tallies those as it goes.
 */
final class FastPath implements PeArray {
  private static final int TRAPPED = -1;

  private final Executable executable;
  private final VectorLoop loop;
  private final MemoryMap map;
  private final int peCount;

  // 16-bit tiles are widened into these.
  private final Stager stager;
  private final float[] wideX;
  private final float[] wideY;

  /** A vector each of x, y and results, for a tile's last few elements. */
  private final float[] padded;

  FastPath(Executable executable, VectorLoop loop, MemoryMap map, int peCount) {
    this.executable = executable;
    this.loop = loop;
    this.map = map;
    this.peCount = peCount;
    int staged = map.format() == Format.F32 ? 0 : map.tileLength(peCount);
    this.stager = new Stager(map.format(), staged);
    this.wideX = new float[staged];
    this.wideY = map.inputs() == 1 ? wideX : new float[staged];
    this.padded = new float[3 * loop.lanes()];
  }

  @Override
  public void run(Tile tile, Activity activity) {
    int enabledLanes = compute(tile);
    if (enabledLanes == TRAPPED) {
      // The interpreter finds the element, and reports it.
      new Interpreter(executable, map, peCount).run(tile, activity);
      throw new IllegalStateException("only the fast path trapped");
    }
    long waves = Math.ceilDiv(tile.length(), peCount);
    activity.enabledLanes += enabledLanes;
    activity.cycles += waves * executable.waveCycles();
    activity.bundles += waves * executable.program().bundles().size();
    activity.instructions += waves * executable.instructions();
  }

  private int compute(Tile tile) {
    int xAt = map.inputAt(tile.half(), 0);
    int yAt = map.inputAt(tile.half(), map.inputs() - 1);
    int outAt = map.outputAt(tile.half());
    if (map.format() == Format.F32) {
      float[] cold = map.cold().words();
      float[] out = map.output().words();
      int word = Float.BYTES;
      return compute(cold, xAt / word, cold, yAt / word, out, outAt / word, tile.length());
    }
    stager.read(map.cold().memory(), xAt, wideX, tile.length());
    if (map.inputs() == 2) stager.read(map.cold().memory(), yAt, wideY, tile.length());
    int enabledLanes = compute(wideX, 0, wideY, 0, wideX, 0, tile.length());
    stager.write(wideX, map.output().memory(), outAt, tile.length());
    return enabledLanes;
  }

  /** Gives the enabled lanes, or {@link #TRAPPED}. */
  private int compute(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    long outcome = loop.run(x, xAt, y, yAt, out, outAt, length);
    int done = VectorLoop.done(outcome);
    int rest = length - done;
    int lanes = loop.lanes();
    if (rest == 0) return VectorLoop.tally(outcome);
    if (rest >= lanes) return TRAPPED;

    // Fill the last vector with copies of one element, and take their share off the tally again.
    Arrays.fill(padded, 0, lanes, x[xAt + done]);
    Arrays.fill(padded, lanes, 2 * lanes, y[yAt + done]);
    int eachCopy = VectorLoop.tally(runPadded()) / lanes;
    System.arraycopy(x, xAt + done, padded, 0, rest);
    System.arraycopy(y, yAt + done, padded, lanes, rest);
    long last = runPadded();
    if (VectorLoop.done(last) == 0) return TRAPPED;
    System.arraycopy(padded, 2 * lanes, out, outAt + done, rest);
    return VectorLoop.tally(outcome) + VectorLoop.tally(last) - (lanes - rest) * eachCopy;
  }

  private long runPadded() {
    int lanes = loop.lanes();
    return loop.run(padded, 0, padded, lanes, padded, 2 * lanes, lanes);
  }
}
