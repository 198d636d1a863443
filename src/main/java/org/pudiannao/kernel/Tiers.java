package org.pudiannao.kernel;

import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Lifted;

/**
 * Decides when a kernel's vector loop takes over from its Java method. Vector code is far slower
 * than scalar code until the JVM has compiled it, so a daemon thread trains it first.
 */
final class Tiers {
  /** A kernel that has seen fewer elements than this is not worth compiling. */
  private static final long WORTH_COMPILING = 1 << 16;

  /** Checking this many table entries for changes takes about as long as one scalar element. */
  private static final int ENTRIES_AN_ELEMENT = 32;

  private record Trained(Lifted source, VectorLoop loop) {}

  private final Supplier<Lifted> lifter;
  private volatile @Nullable CompletableFuture<Boolean> training;
  private volatile @Nullable Lifted lifted;
  private volatile @Nullable Trained trained;

  /** Counted without locking: a lost update only delays training. */
  private long elements;

  Tiers(Supplier<Lifted> lifter) {
    this.lifter = lifter;
  }

  /** The function's graph, lifted anew if a table has changed. */
  Lifted lifted() {
    Lifted known = lifted;
    if (known == null || !known.isCurrent()) {
      known = lifter.get();
      lifted = known;
    }
    return known;
  }

  /**
   * The vector loop for a call on {@code count} elements, or null if the Java method must serve.
   */
  @Nullable VectorLoop loopFor(long count) {
    Trained ready = trained;
    if (ready != null) {
      if (count < ready.source().tableEntries() / ENTRIES_AN_ELEMENT) return null;
      if (ready.source().isCurrent()) return ready.loop();
      retire(ready);
    }
    if (training == null) {
      elements += count;
      if (elements >= WORTH_COMPILING) {
        var _ = start(this::lifted);
      }
    }
    return null;
  }

  boolean warmUp() {
    Trained ready = trained;
    if (ready != null && !ready.source().isCurrent()) retire(ready);
    // Lifted here, since another thread could not read a class that the caller is initialising.
    Lifted source = lifted();
    return start(() -> source).join();
  }

  private synchronized void retire(Trained stale) {
    if (!stale.equals(trained)) return;
    trained = null;
    training = null;
    elements = 0;
  }

  private synchronized CompletableFuture<Boolean> start(Supplier<Lifted> source) {
    CompletableFuture<Boolean> outcome = training;
    if (outcome == null) {
      Thread.Builder daemon = Thread.ofPlatform().daemon().name("pudiannao-warm-up");
      outcome = CompletableFuture.supplyAsync(() -> train(source), daemon::start);
      training = outcome;
    }
    return outcome;
  }

  private boolean train(Supplier<Lifted> source) {
    String reason;
    try {
      Optional<String> obstacle = Host.vectorObstacle();
      if (obstacle.isEmpty()) {
        Lifted function = source.get();
        VectorLoop loop = new VectorLoop(function.graph(), Host.lanes());
        if (loop.train()) {
          trained = new Trained(function, loop);
          return true;
        }
      }
      reason = obstacle.orElse("the JVM did not compile it to vector instructions");
    } catch (IllegalArgumentException refused) {
      reason = refused.getMessage();
    }
    System.getLogger("org.pudiannao").log(Level.WARNING, "A kernel runs as scalar code: " + reason);
    return false;
  }
}
