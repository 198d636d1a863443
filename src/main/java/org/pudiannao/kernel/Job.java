package org.pudiannao.kernel;

import java.util.concurrent.CompletableFuture;

/** Work that makes later calls faster. It is done once, when enough elements have wanted it. */
abstract class Job {
  private final long threshold;

  /** Counted without locking: a lost update only delays the job. */
  private long demand;

  private volatile boolean submitted;
  private volatile boolean finished;
  private boolean succeeded;

  Job(long threshold) {
    this.threshold = threshold;
  }

  /** Does the work, on a platform thread. */
  abstract boolean work();

  /** Notes that this many elements went without it. */
  final void want(long elements) {
    if (finished) return;
    demand += elements;
    if (demand >= threshold && !submitted) {
      submitted = true;
      WarmUp.submit(this);
    }
  }

  final boolean isFinished() {
    return finished;
  }

  final long demand() {
    return demand;
  }

  /** Does the job now, or waits for the thread that is doing it, and tells whether it succeeded. */
  final boolean complete() {
    if (!Thread.currentThread().isVirtual()) return completeHere();
    return CompletableFuture.supplyAsync(this::completeHere, WarmUp::start).join();
  }

  private synchronized boolean completeHere() {
    if (!finished) {
      try {
        succeeded = work();
      } catch (RuntimeException | LinkageError e) {
        Fallback.report(e);
      }
      finished = true;
    }
    return succeeded;
  }
}
