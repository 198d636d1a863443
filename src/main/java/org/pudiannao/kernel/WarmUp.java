package org.pudiannao.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.pudiannao.host.Host;
import org.pudiannao.numeric.Fma;

/** The one daemon thread that does jobs, the most wanted first. It ends when none is left. */
final class WarmUp implements Runnable {
  private static final WarmUp QUEUE = new WarmUp();

  /** The first call has the processor to itself this long, and a program that ends is spared. */
  private static final long HEAD_START = 100_000_000;

  private final List<Job> waiting = new ArrayList<>();
  private boolean running;
  private boolean announced;

  private WarmUp() {}

  static void submit(Job job) {
    QUEUE.add(job);
  }

  /** Starts a daemon that keeps nothing of the calling thread's context alive. */
  static void start(Runnable work) {
    start(work, true);
  }

  private static void start(Runnable work, boolean daemon) {
    Thread thread = new Thread(null, work, "pudiannao-warm-up", 0, false);
    thread.setContextClassLoader(WarmUp.class.getClassLoader());
    thread.setDaemon(daemon);
    thread.start();
  }

  /** Writes the log's line and ends. It is no daemon, so that a short program gets the line too. */
  private static final class Announcement implements Runnable {
    @Override
    public void run() {
      Fallback.allowsVectors();
    }
  }

  private synchronized void add(Job job) {
    waiting.add(job);
    if (running) return;
    try {
      if (!announced && (Host.hasPlainObstacle() || !Fma.isInHardware())) {
        start(new Announcement(), false);
      }
      announced = true;
      start(this);
      running = true;
    } catch (OutOfMemoryError noThread) {
      // The caller's work does not depend on it, and the next job tries again.
    }
  }

  @Override
  public void run() {
    try {
      LockSupport.parkNanos(HEAD_START);
      for (Job job = next(); job != null; job = next()) job.complete();
    } catch (Error e) {
      stopped();
      throw e;
    }
  }

  private synchronized @Nullable Job next() {
    Job best = null;
    for (Job job : waiting) {
      if (best == null || job.demand() > best.demand()) best = job;
    }
    waiting.remove(best);
    running = best != null;
    return best;
  }

  private synchronized void stopped() {
    running = false;
  }
}
