package org.pudiannao.chip;

import static org.pudiannao.jit.VectorLoop.done;
import static org.pudiannao.jit.VectorLoop.tally;

import java.util.Arrays;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.numeric.Operand;
import org.pudiannao.numeric.Workspace;

/** The fast path of a program in which each PE works on its own. */
final class LanePath implements FastPath {
  private static final int TILE = 2048;

  private final Emitted code;
  private final Operand x;
  private final Operand y;
  private final Operand out;
  private final boolean binary;
  private final boolean overNative;
  private final VectorLoop loop;
  private long enabledLanes;

  LanePath(Emitted code, Vectors vectors, boolean binary, long count) {
    this.code = code;
    this.x = vectors.x();
    this.y = vectors.y();
    this.out = vectors.out();
    this.binary = binary;
    this.overNative = vectors.areNativeFloats();
    this.loop = (overNative ? code.overNative : code.overArrays).use(count).getFirst();
  }

  @Override
  public int run(long at, int count) {
    int whole = count - count % code.lanes;
    int done = inPlace(at, whole);
    if (done == whole && whole < count && padded(at + whole, count - whole)) done = count;
    enabledLanes += (long) done * code.base;
    return done;
  }

  @Override
  public long enabledLanes() {
    return enabledLanes;
  }

  private int inPlace(long at, int count) {
    if (overNative) {
      return note(
          loop.run(x.slice(at, count), 0, y.slice(at, count), 0, out.slice(at, count), 0, count));
    }
    if (x.memory() instanceof float[] xs
        && y.memory() instanceof float[] ys
        && out.memory() instanceof float[] outs) {
      return note(loop.run(xs, index(x, at), ys, index(y, at), outs, index(out, at), count));
    }
    return staged(at, count);
  }

  private int staged(long at, int count) {
    float[] tiles = Workspace.tiles(2 * TILE);
    for (int done = 0; done < count; done += TILE) {
      int length = Math.min(TILE, count - done);
      read(at + done, tiles, TILE, length);
      if (note(loop.run(tiles, 0, tiles, TILE, tiles, 0, length)) < length) return done;
      out.write(at + done, tiles, 0, length, out.format());
    }
    return count;
  }

  /** Fills the last vector with copies of one element, and takes their share off the tally. */
  private boolean padded(long at, int count) {
    int lanes = code.lanes;
    VectorLoop arrays = overNative ? code.overArrays.use(count).getFirst() : loop;
    float[] tiles = Workspace.tiles(3 * lanes);
    read(at, tiles, lanes, 1);
    Arrays.fill(tiles, 0, lanes, tiles[0]);
    Arrays.fill(tiles, lanes, 2 * lanes, tiles[lanes]);
    int eachCopy = tally(arrays.run(tiles, 0, tiles, lanes, tiles, 2 * lanes, lanes)) / lanes;
    read(at, tiles, lanes, count);
    if (note(arrays.run(tiles, 0, tiles, lanes, tiles, 2 * lanes, lanes)) == 0) return false;
    enabledLanes -= (long) (lanes - count) * eachCopy;
    out.write(at, tiles, 2 * lanes, count, out.format());
    return true;
  }

  private void read(long at, float[] tiles, int yAt, int count) {
    x.read(at, tiles, 0, count, x.format());
    if (binary) y.read(at, tiles, yAt, count, y.format());
  }

  private int note(long outcome) {
    enabledLanes += tally(outcome);
    return done(outcome);
  }

  private static int index(Operand array, long at) {
    return (int) (array.start() + at);
  }
}
