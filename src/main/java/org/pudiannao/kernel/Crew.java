package org.pudiannao.kernel;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Shares a pass between the calling thread and an executor. The caller takes chunks too, and waits
 * only for those that others have begun, so a busy executor, or the caller's own, cannot hang it.
 */
final class Crew implements Runnable {
  private final long chunks;
  private final AtomicLong next = new AtomicLong();
  private final AtomicLong unfinished;
  private final Semaphore finished = new Semaphore(0);

  /** Dropped at the end, so that a task still in the executor's queue keeps no data alive. */
  private volatile @Nullable Pass pass;

  private volatile long firstFailed = Long.MAX_VALUE;
  private @Nullable Throwable failure;

  private Crew(Pass pass) {
    this.pass = pass;
    this.chunks = pass.chunks();
    this.unfinished = new AtomicLong(chunks);
  }

  /** Returns, or throws what the earliest element threw, once no thread is writing. */
  static void share(Pass pass, Executor executor) {
    Crew crew = new Crew(pass);
    long helpers = Math.min(crew.chunks, Runtime.getRuntime().availableProcessors()) - 1;
    try {
      for (int i = 0; i < helpers; i++) executor.execute(crew);
    } catch (RejectedExecutionException full) {
      // The threads that there are do it all.
    } finally {
      crew.run();
      crew.finished.acquireUninterruptibly();
      crew.pass = null;
    }
    if (crew.failure instanceof RuntimeException thrown) throw thrown;
    if (crew.failure instanceof Error thrown) throw thrown;
  }

  @Override
  public void run() {
    Pass work = pass;
    if (work == null || !work.isAccessible()) return;
    for (long chunk = next.getAndIncrement(); chunk < chunks; chunk = next.getAndIncrement()) {
      try {
        if (chunk < firstFailed) work.run(chunk);
      } catch (RuntimeException | Error e) {
        fail(chunk, e);
      } finally {
        if (unfinished.decrementAndGet() == 0) finished.release();
      }
    }
  }

  private synchronized void fail(long chunk, Throwable thrown) {
    if (chunk > firstFailed) return;
    firstFailed = chunk;
    failure = thrown;
  }
}
