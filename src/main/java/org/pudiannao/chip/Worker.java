package org.pudiannao.chip;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A stream's thread. It never keeps the JVM alive, and ends when it has been idle for a second. */
final class Worker {
  private final Executor executor =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().daemon().name("pudiannao-stream").factory());
  private volatile @Nullable Thread thread;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);
  private boolean closed;

  synchronized void execute(Runnable work) {
    if (closed) throw new IllegalStateException("the stream is closed");
    last =
        CompletableFuture.runAsync(
            () -> {
              thread = Thread.currentThread();
              work.run();
            },
            executor);
  }

  /** Waits for the work so far, unless called from that work, as a future's callback may be. */
  void drain() {
    if (!Thread.currentThread().equals(thread)) latest().join();
  }

  void close() {
    synchronized (this) {
      closed = true;
    }
    drain();
  }

  private synchronized CompletableFuture<?> latest() {
    return last;
  }
}
