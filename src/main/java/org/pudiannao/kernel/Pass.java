package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.numeric.Conversion;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operand;
import org.pudiannao.numeric.Workspace;

/**
 * One call over memory of any kind, in chunks that any thread may take. Between chunks it picks up
 * vector code that has become ready.
 */
final class Pass {
  static final int CHUNK = 1 << 15;

  /** With its halves and a second input, a tile still fits the first-level cache. */
  private static final int TILE = 2048;

  private final Kernel kernel;
  private final Operand x;
  private final Operand y;
  private final Operand out;
  private final long count;
  private final boolean offHeap;

  // Set without locking: any thread's answer will do.
  private @Nullable VectorLoop arrays;
  private @Nullable VectorLoop natives;

  Pass(Kernel kernel, Operand x, Operand y, Operand out, long count) {
    this.kernel = kernel;
    this.x = x;
    this.y = y;
    this.out = out;
    this.count = count;
    this.offHeap = out.format() == Format.F32 && x.isNative() && y.isNative() && out.isNative();
  }

  long chunks() {
    return Math.ceilDiv(count, CHUNK);
  }

  /** Whether the calling thread may take chunks. */
  boolean isAccessible() {
    return x.isAccessible() && y.isAccessible() && out.isAccessible();
  }

  void run(long chunk) {
    long from = chunk * CHUNK;
    int length = (int) Math.min(CHUNK, count - from);
    int done = offHeap ? inPlace(from, length) : 0;
    if (done == length) return;
    VectorLoop loop = arrays;
    if (loop == null) {
      loop = kernel.tiers().loopFor(false, count, offHeap ? 0 : length, out.memory());
      arrays = loop;
    }
    if (x.memory() instanceof float[] xs
        && y.memory() instanceof float[] ys
        && out.memory() instanceof float[] outs) {
      int xAt = (int) (x.start() + from);
      int yAt = (int) (y.start() + from);
      kernel.compute(loop, xs, xAt, ys, yAt, outs, (int) (out.start() + from), length);
    } else {
      for (; done < length; done += TILE) stage(loop, from + done, Math.min(TILE, length - done));
    }
  }

  /** Runs the loop over native memory if it is ready, and tells how far that got. */
  private int inPlace(long from, int length) {
    VectorLoop loop = natives;
    if (loop == null) {
      loop = kernel.tiers().loopFor(true, count, length, out.memory());
      if (loop == null) return 0;
      natives = loop;
    }
    MemorySegment xs = x.slice(from, length);
    MemorySegment ys = y.slice(from, length);
    return VectorLoop.done(loop.run(xs, 0, ys, 0, out.slice(from, length), 0, length));
  }

  /** Computes through a tile. If an element throws, those before it are written. */
  private void stage(@Nullable VectorLoop loop, long from, int length) {
    Conversion fastest = Bf16Tier.conversion(out.format(), length);
    Conversion conversion = loop == null ? out.format() : fastest;
    int second = kernel.arity() == 1 ? 0 : length;
    float[] tile = Workspace.tiles(second + length);
    x.read(from, tile, 0, length, conversion);
    if (second > 0) y.read(from, tile, second, length, conversion);
    int done = loop == null ? 0 : loop.runAll(tile, 0, tile, second, tile, 0, length);
    if (loop != null && length - done >= loop.lanes()) {
      // The loop stopped early, and the tile may be in another order than the memory.
      stage(null, from, length);
      return;
    }
    try {
      for (; done < length; done++) tile[done] = kernel.call(tile[done], tile[second + done]);
    } finally {
      out.write(from, tile, 0, done, conversion);
    }
  }
}
