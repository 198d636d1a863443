package org.pudiannao.systolic;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shares numbered tasks between the caller and the common pool. */
final class Workers {
  private Workers() {}

  /** Each thread that takes part makes one worker, which may keep scratch space. */
  static void run(int threads, int tasks, Supplier<IntConsumer> workers) {
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Math.min(threads, tasks))
        .parallel()
        .forEach(
            _ -> {
              if (next.get() >= tasks) return;
              IntConsumer worker = workers.get();
              for (int task; (task = next.getAndIncrement()) < tasks; ) worker.accept(task);
            });
  }
}
