package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.VectorLoop;

/**
 * A graph's vector loop for one kind of memory. Vector code is far slower than scalar code until
 * the JVM has compiled it, so the loop is handed out only once it is trained.
 */
abstract class Tier extends Job {
  private volatile @Nullable VectorLoop ready;

  Tier(long threshold) {
    super(threshold);
  }

  final @Nullable VectorLoop loop() {
    return ready;
  }

  final void offer(VectorLoop loop) {
    ready = loop;
  }

  /** Trains the loop, and offers first its quick part, which is ready in half the time. */
  final boolean train(VectorLoop loop) {
    loop.quickPart().filter(VectorLoop::train).ifPresent(this::offer);
    boolean trained = loop.train();
    if (trained) offer(loop);
    return trained;
  }
}
