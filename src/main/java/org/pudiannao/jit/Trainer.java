package org.pudiannao.jit;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.pudiannao.host.Host;

/** Exercises vector code until the JVM has compiled it, which shows as no vectors being made. */
final class Trainer {
  private static final int TURNS_BEFORE_COMPILING = 40_000;
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  /**
   * Uncompiled, a step allocates five times this. Compiled, a large stage may keep a vector or two.
   */
  private static final long BYTES_A_STEP = 8;

  private Trainer() {}

  /**
   * Repeats {@code round}, which tells how many turns it made of a loop of that many steps.
   *
   * @return false if the JVM did not get there in reasonable time
   */
  static boolean train(int steps, IntSupplier round) {
    LongSupplier allocated = Host.allocationMeter();
    long start = System.nanoTime();
    for (long turns = 0; System.nanoTime() - start < PATIENCE; ) {
      long before = allocated.getAsLong();
      int made = round.getAsInt();
      long bytes = allocated.getAsLong() - before;
      if (bytes < BYTES_A_STEP * made * (steps + 1)) return true;
      turns += made;
      // By now the loop is queued for compiling, and the compiler has better use for the core.
      if (turns > TURNS_BEFORE_COMPILING) LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
    return false;
  }
}
