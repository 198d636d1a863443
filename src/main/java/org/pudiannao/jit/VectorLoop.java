package org.pudiannao.jit;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;

/** A graph as emitted code that runs it over arrays. Thread-safe. */
public final class VectorLoop {
  private static final int[] NO_SCRATCH = {};
  private static final int LARGEST_STAGE = 180;

  /** At about 3,900 bytes the JVM's profiling compiler gives up, and the loop never gets fast. */
  private static final int LONGEST_METHOD = 2900;

  private final List<Stage> stages;
  private final Body[] bodies;
  private final int lanes;
  private final int scratchLength;
  private final int[] bars;

  /** The last call's scratch array, unless another call has taken it. */
  private final AtomicReference<int @Nullable []> spare = new AtomicReference<>();

  /** Emits the graph for vectors of {@code lanes} floats. Needs the vector module. */
  public VectorLoop(Graph graph, int lanes) {
    Draft draft = Draft.of(graph, lanes, LARGEST_STAGE);
    while (draft.isTooLong()) draft = Draft.of(graph, lanes, draft.stageSize() * 2 / 3);
    this.lanes = lanes;
    this.stages = draft.stages();
    this.scratchLength = draft.scratch().length();
    this.bars =
        new int[1 + stages.stream().mapToInt(stage -> depth(stage.steps())).max().orElse(0)];
    this.bodies = draft.classes().stream().map(BodyClass::load).toArray(Body[]::new);
  }

  private record Draft(
      int stageSize, List<Stage> stages, Scratch scratch, List<BodyClass> classes) {
    static Draft of(Graph graph, int lanes, int stageSize) {
      List<Stage> stages = Layout.of(graph, stageSize);
      Scratch scratch = new Scratch(graph, stages, lanes);
      return new Draft(
          stageSize,
          stages,
          scratch,
          stages.stream().map(stage -> Emitter.emit(graph, stage, scratch, lanes)).toList());
    }

    boolean isTooLong() {
      return stageSize > 1 && classes.stream().anyMatch(type -> type.codeLength() > LONGEST_METHOD);
    }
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
    if (scratchLength == 0) return run(x, xAt, y, yAt, out, outAt, count, NO_SCRATCH);
    int[] scratch = spare.getAndSet(null);
    if (scratch == null) scratch = new int[scratchLength];
    long outcome = run(x, xAt, y, yAt, out, outAt, count, scratch);
    spare.setRelease(scratch);
    return outcome;
  }

  private long run(
      float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int count, int[] scratch) {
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
   * Runs the loop until the JVM has compiled it to vector instructions. Call this only if {@link
   * Host#vectorObstacle} is empty.
   *
   * @return false if the JVM did not get there in reasonable time
   */
  public boolean train() {
    Trainer trainer = new Trainer(lanes, bars.length, scratchLength);
    return IntStream.range(0, bodies.length).allMatch(i -> trainer.train(bodies[i], stages.get(i)));
  }
}
