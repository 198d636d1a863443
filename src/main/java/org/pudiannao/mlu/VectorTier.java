package org.pudiannao.mlu;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.pudiannao.host.Host;
import org.pudiannao.jit.RowLoop;

/**
 * The vector loop of one route. Such code is very slow until the JVM has compiled it, so a daemon
 * thread trains it, and offers it once it allocates nothing.
 */
final class VectorTier {
  /** Lanes that the specification simulates in some milliseconds. */
  private static final long WORTH_TRAINING = 1 << 21;

  /** A wider MLU is more than the JVM will compile as one loop. */
  private static final int MOST_LANES = 16;

  private static final Duration PATIENCE = Duration.ofSeconds(20);

  /** By then the JVM is compiling the loop, and is best left the processor. */
  private static final int EAGER_ROUNDS = 40;

  private static final Duration PAUSE = Duration.ofMillis(10);

  private record Key(Route route, Design design) {}

  private static final Map<Key, VectorTier> TIERS = new ConcurrentHashMap<>();

  private final Key key;
  private final AtomicLong work = new AtomicLong();
  private final AtomicBoolean started = new AtomicBoolean();
  private final CompletableFuture<Optional<RowLoop>> trained = new CompletableFuture<>();

  private VectorTier(Key key) {
    this.key = key;
  }

  static VectorTier of(Route route, Design design) {
    Design one = new Design(1, design.lanes(), design.narrow(), design.wide());
    return TIERS.computeIfAbsent(new Key(route, one), VectorTier::new);
  }

  /** The loop for so many more elements, if it is ready. */
  Optional<RowLoop> offer(long elements) {
    if (!started.get() && work.addAndGet(elements) >= WORTH_TRAINING) start();
    return trained.getNow(Optional.empty());
  }

  /** Waits for the training; false if this JVM cannot run the loop well. */
  boolean await() {
    start();
    return trained.join().isPresent();
  }

  RowLoop emit() {
    return new RowLoop(code -> new VectorStages(code, key.route(), key.design()));
  }

  private void start() {
    if (started.getAndSet(true)) return;
    Thread.ofPlatform()
        .daemon()
        .name("pudiannao-mlu-warm-up")
        .start(
            () -> {
              try {
                trained.complete(train());
              } finally {
                trained.complete(Optional.empty());
              }
            });
  }

  private Optional<RowLoop> train() {
    int lanes = key.design().lanes();
    if (lanes > MOST_LANES || Host.vectorObstacle().isPresent()) return Optional.empty();
    RowLoop loop = emit();
    LongSupplier allocated = Host.allocationMeter();
    int rows = 8;
    float[] operands = new float[lanes * Math.max(rows, Host.lanes())];
    float[] sums = new float[rows * Host.lanes()];
    int[] strides = {lanes, Host.lanes(), Host.lanes()};
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (int round = 0; System.nanoTime() < deadline; round++) {
      if (round > EAGER_ROUNDS) LockSupport.parkNanos(PAUSE.toNanos());
      long before = allocated.getAsLong();
      for (int i = 0; i < 64; i++) loop.run(operands, 0, operands, 0, sums, 0, rows, strides);
      if (before < 0) break;
      if (allocated.getAsLong() == before) return Optional.of(loop);
    }
    return Optional.empty();
  }
}
