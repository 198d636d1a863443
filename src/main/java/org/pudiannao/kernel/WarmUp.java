package org.pudiannao.kernel;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one daemon thread that does jobs, the most wanted first. It ends when none is left. */
final class WarmUp implements Runnable {
  private static final WarmUp QUEUE = new WarmUp();

  private final List<Job> waiting = new ArrayList<>();
  private boolean running;

  private WarmUp() {}

  static void submit(Job job) {
    QUEUE.add(job);
  }

  /** Starts a daemon that keeps nothing of the calling thread's context alive. */
  static void start(Runnable work) {
    Thread thread = new Thread(null, work, "pudiannao-warm-up", 0, false);
    thread.setContextClassLoader(WarmUp.class.getClassLoader());
    thread.setDaemon(true);
    thread.start();
  }

  private synchronized void add(Job job) {
    waiting.add(job);
    if (running) return;
    try {
      start(this);
      running = true;
    } catch (OutOfMemoryError noThread) {
      // The caller's work does not depend on it, and the next job tries again.
    }
  }

  @Override
  public void run() {
    try {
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
