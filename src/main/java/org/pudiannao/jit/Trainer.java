package org.pudiannao.jit;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.pudiannao.host.Host;

/**
 * Exercises emitted code until the JVM has compiled it, which shows as vectors no longer being
 * allocated. Every block is both entered and skipped, whatever the data: the JVM would throw the
 * compiled loop away on first meeting a case that it had not seen.
 */
final class Trainer {
  private static final int TURNS_BEFORE_COMPILING = 40_000;
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  /**
   * Uncompiled, a step allocates five times this. Compiled, a large stage may keep a vector or two.
   */
  private static final long BYTES_A_STEP = 8;

  private final LongSupplier allocated = Host.allocationMeter();
  private final float[] in = new float[Scratch.TILE];
  private final float[] out = new float[Scratch.TILE];
  private final int lanes;
  private final int[] bars;
  private final int[] scratch;

  Trainer(int lanes, int barCount, int scratchLength) {
    this.lanes = lanes;
    this.bars = new int[barCount];
    this.scratch = new int[scratchLength];
  }

  boolean train(Body body, Stage stage) {
    long start = System.nanoTime();
    for (long turns = 0; System.nanoTime() - start < PATIENCE; ) {
      long before = allocated.getAsLong();
      int round = round(body);
      long bytes = allocated.getAsLong() - before;
      if (bytes < BYTES_A_STEP * round * (stage.steps().size() + 1)) return true;
      turns += round;
      // By now the loop is queued for compiling, and the compiler has better use for the core.
      if (turns > TURNS_BEFORE_COMPILING) LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
    return false;
  }

  /** Enters blocks down to each depth in turn, but most often none; ignores faults. */
  private int round(Body body) {
    int turns = 0;
    for (int entered = -2; entered < bars.length; entered++) {
      Arrays.fill(bars, lanes);
      Arrays.fill(bars, 1, 1 + Math.max(0, entered), -1);
      turns += VectorLoop.done(body.run(in, 0, in, 0, out, 0, in.length, bars, scratch)) / lanes;
    }
    return turns;
  }
}
