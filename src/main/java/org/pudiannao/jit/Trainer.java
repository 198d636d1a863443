package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.pudiannao.host.Host;

/** Exercises vector code until the JVM has compiled it, which shows as no vectors being made. */
final class Trainer {
  /**
   * The JVM compiles a method after some thousands of calls, however short. Empty ones get it there
   * far sooner than the slow turns of an uncompiled loop would.
   */
  static final int EMPTY_CALLS = 150;

  private static final int ROUNDS_BEFORE_COMPILING = 6;
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(3);
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  /**
   * Uncompiled, a step allocates five times this. Compiled, a large stage may keep a vector or two.
   */
  private static final long BYTES_A_STEP = 8;

  /** The clock must tell instead, where a program has turned the counting of bytes off. */
  private static final long NANOS_A_STEP = 5;

  /** {@code round} tells how many turns it made of a loop of that many steps. */
  record Drill(int steps, IntSupplier round) {}

  private Trainer() {}

  /**
   * Takes the drills in turn, so that the JVM compiles one while another runs.
   *
   * @return false if the JVM did not get there in reasonable time
   */
  static boolean train(List<Drill> drills) {
    LongSupplier allocated = Host.allocationMeter();
    List<Drill> left = new ArrayList<>(drills);
    long progress = System.nanoTime();
    for (int round = 0; !left.isEmpty(); round++) {
      if (left.removeIf(drill -> isCompiled(drill, allocated))) progress = System.nanoTime();
      long waited = System.nanoTime() - progress;
      if (waited > PATIENCE) return false;
      // By now the loops are queued for compiling, and the compiler has better use for the core.
      if (round > ROUNDS_BEFORE_COMPILING) {
        LockSupport.parkNanos(Math.max(PAUSE * left.size(), (waited - PATIENCE / 10) / 10));
      }
    }
    return true;
  }

  private static boolean isCompiled(Drill drill, LongSupplier allocated) {
    long before = allocated.getAsLong();
    long start = System.nanoTime();
    long steps = drill.round().getAsInt() * (drill.steps() + 1L);
    if (before < 0) return System.nanoTime() - start < NANOS_A_STEP * (steps + 4 * EMPTY_CALLS);
    return allocated.getAsLong() - before < BYTES_A_STEP * steps;
  }
}
