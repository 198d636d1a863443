package org.pudiannao.jit;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;

/** A graph as emitted code that runs it over arrays. Immutable, and so thread-safe. */
public final class VectorLoop {
  private static final int[] NO_SCRATCH = {};
  private static final int TRAINING_TURNS = 64;
  private static final int TURNS_BEFORE_COMPILING = 40_000;
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(Long.getLong("P", 60));

  private final Body[] bodies;
  private final int lanes;
  private final int scratchLength;
  private final int[] bars;

  /** Emits the graph for vectors of {@code lanes} floats. Needs the vector module. */
  public VectorLoop(Graph graph, int lanes) {
    List<Stage> stages = Layout.of(graph);
    Scratch scratch = new Scratch(graph, stages, lanes);
    this.lanes = lanes;
    this.scratchLength = scratch.length();
    this.bars =
        new int[1 + stages.stream().mapToInt(stage -> depth(stage.steps())).max().orElse(0)];
    this.bodies =
        stages.stream()
            .map(stage -> Emitter.emit(graph, stage, scratch, lanes))
            .toArray(Body[]::new);
  }

  private static int depth(List<Step> steps) {
    int depth = 0;
    for (Step step : steps) {
      if (step instanceof Step.Block block) depth = Math.max(depth, 1 + depth(block.body()));
    }
    return depth;
  }

  /** The floats in a vector. */
  public int lanes() {
    return lanes;
  }

  /**
   * Computes whole vectors, and stops short of one in which a lane faults. The caller does the
   * remaining elements. A graph with one input ignores {@code y}.
   *
   * @return what {@link #done} and {@link #tally} unpack
   */
  public long run(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int count) {
    if (count < lanes) return 0;
    int[] scratch = scratchLength == 0 ? NO_SCRATCH : new int[scratchLength];
    if (bodies.length == 1) return bodies[0].run(x, xAt, y, yAt, out, outAt, count, bars, scratch);
    long total = 0;
    for (int at = 0; at == done(total) && count - at >= lanes; ) {
      int tile = Math.min(Scratch.TILE, count - at);
      long outcome = 0;
      for (Body body : bodies) {
        outcome = body.run(x, xAt + at, y, yAt + at, out, outAt + at, tile, bars, scratch);
        total += outcome - done(outcome);
      }
      total += done(outcome);
      at += tile;
    }
    return total;
  }

  /** How many elements a run computed. */
  public static int done(long outcome) {
    return (int) outcome;
  }

  /** The sum of the graph's counts over those elements, modulo 2³², unless one faulted. */
  public static int tally(long outcome) {
    return (int) (outcome >> Integer.SIZE);
  }

  /**
   * Runs the loop until the JVM has compiled it to vector instructions, which shows as vectors no
   * longer being allocated. Call this on a platform thread, and only if {@link Host#vectorObstacle}
   * is empty.
   *
   * @return false if the JVM spent a minute on a stage without doing so
   */
  public boolean train() {
    return Arrays.stream(bodies).allMatch(this::train);
  }

  /**
   * Both enters and skips every block, whatever the data: the JVM would throw the compiled loop
   * away on first meeting a case that it had not seen.
   */
  private boolean train(Body body) {
    int count = bodies.length == 1 ? TRAINING_TURNS * lanes : Scratch.TILE;
    float[] in = new float[count];
    float[] out = new float[count];
    int[] scratch = new int[scratchLength];
    int[] forced = new int[bars.length];
    LongSupplier allocated = Host.allocationMeter();
    long start = System.nanoTime();
    for (long turns = 0; System.nanoTime() - start < PATIENCE; ) {
      long before = allocated.getAsLong();
      // Blocks are entered down to a depth, skipped below it, and most often skipped altogether.
      for (int entered = -2; entered < bars.length; entered++) {
        Arrays.fill(forced, lanes);
        Arrays.fill(forced, 1, 1 + Math.max(0, entered), -1);
        turns += done(body.run(in, 0, in, 0, out, 0, count, forced, scratch)) / lanes;
      }
      if (allocated.getAsLong() - before < count) return true;
      // By now the loop is queued for compiling, and the compiler has better use for the core.
      if (turns > TURNS_BEFORE_COMPILING) LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
    }
    return false;
  }
}
