package org.pudiannao.jit;

import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.numeric.Workspace;

/** A graph's emitted classes, one a stage: how they are made, run and trained. */
final class Code implements Loop {
  private static final int[] NO_SCRATCH = {};
  private static final int STEPS_A_GATHER = 32;
  private static final int LARGEST_STAGE = 180;

  /** At about 3,900 bytes the JVM's profiling compiler gives up, and the loop never gets fast. */
  private static final int LONGEST_METHOD = 2900;

  private final Graph graph;
  private final Role role;
  private final Memory memory;
  private final int lanes;
  private final List<Stage> stages;
  private final Body[] bodies;
  private final int ways;
  private final int scratchLength;
  private final int[] bars;

  Code(Graph graph, Role role, Memory memory, int lanes) {
    this.role = role;
    this.graph = graph;
    this.memory = memory;
    this.lanes = lanes;
    Draft draft = draft(LARGEST_STAGE);
    while (draft.isTooLong()) draft = draft(draft.stageSize() * 2 / 3);
    this.stages = draft.stages();
    this.ways = draft.ways();
    this.scratchLength = draft.scratch().length();
    this.bars =
        new int[1 + stages.stream().mapToInt(stage -> depth(stage.steps())).max().orElse(0)];
    this.bodies = draft.classes().stream().map(BodyClass::load).toArray(Body[]::new);
  }

  private record Draft(
      int stageSize, int ways, List<Stage> stages, Scratch scratch, List<BodyClass> classes) {
    boolean isTooLong() {
      return stageSize > 1 && classes.stream().anyMatch(type -> type.codeLength() > LONGEST_METHOD);
    }
  }

  private Draft draft(int stageSize) {
    List<Stage> parts = Layout.of(graph, role, stageSize);
    int ways = role == Role.ONLY ? 1 : Interleaving.ways(graph, parts, stageSize, lanes);
    Scratch scratch = new Scratch(graph, parts, lanes);
    return new Draft(
        stageSize,
        ways,
        parts,
        scratch,
        parts.stream()
            .map(stage -> Emitter.emit(graph, stage, scratch, memory, lanes, ways))
            .toList());
  }

  /**
   * The steps for which the trainer allows some allocation. In a JVM that has used several species,
   * the JDK's gather may go on allocating its indices, and the loop is still the quicker way.
   */
  private int weight(List<Step> steps) {
    return steps.size() + gatherWeight(steps);
  }

  private int gatherWeight(List<Step> steps) {
    int weight = 0;
    for (Step step : steps) {
      weight +=
          switch (step) {
            case Step.Block block -> gatherWeight(block.body()) / 2;
            case Step.Compute(Node node) -> Lowering.gathers(node, lanes) ? STEPS_A_GATHER : 0;
          };
    }
    return weight;
  }

  private static int depth(List<Step> steps) {
    int depth = 0;
    for (Step step : steps) {
      if (step instanceof Step.Block block) depth = Math.max(depth, 1 + depth(block.body()));
    }
    return depth;
  }

  @Override
  public int lanes() {
    return lanes;
  }

  /** Whether the tally is right even when a lane faults: earlier stages would have run ahead. */
  boolean talliesUpToFault() {
    return stages.size() == 1 || graph.nodes().stream().noneMatch(Node::isCount);
  }

  @Override
  public long run(
      Object x, int xAt, Object y, int yAt, Object out, int outAt, int count, int[] values) {
    if (count < lanes) return 0;
    int[] scratch = scratchLength == 0 ? NO_SCRATCH : Workspace.scratch(scratchLength);
    if (bodies.length == 1) {
      return bodies[0].run(x, xAt, y, yAt, out, outAt, count, bars, scratch, values);
    }
    long total = 0;
    for (int at = 0; at == VectorLoop.done(total) && count - at >= lanes; ) {
      int tile = Math.min(Scratch.TILE, count - at);
      long outcome = 0;
      for (Body body : bodies) {
        outcome = body.run(x, xAt + at, y, yAt + at, out, outAt + at, tile, bars, scratch, values);
        total += outcome - VectorLoop.done(outcome);
      }
      total += VectorLoop.done(outcome);
      at += tile;
    }
    return total;
  }

  @Override
  public boolean train() {
    int furthestInput = 0;
    for (Node node : graph.nodes()) {
      if (node.kind() instanceof Node.Input(int index)) {
        furthestInput = Math.max(furthestInput, index);
      }
    }
    int length = Scratch.TILE + furthestInput;
    int[] values = new int[graph.parameterCount()];
    if (memory == Memory.ARRAYS) return train(new float[length], new float[length], values);
    Memory.initialiseMapped();
    // Each operand must be seen both with an owner thread and without.
    try (Arena confined = Arena.ofConfined()) {
      long bytes = (long) length * Float.BYTES;
      return train(confined.allocate(bytes), Arena.ofAuto().allocate(bytes), values);
    }
  }

  private boolean train(Object in, Object out, int[] values) {
    List<Trainer.Drill> drills = new ArrayList<>();
    for (int i = 0; i < bodies.length; i++) {
      Body body = bodies[i];
      drills.add(
          new Trainer.Drill(
              weight(stages.get(i).steps()),
              () -> round(body, in, out, values) + round(body, out, in, values)));
    }
    return Trainer.train(drills);
  }

  /**
   * Faults once, and then enters blocks down to each depth in turn, but most often none, whatever
   * the data: the JVM would throw the compiled loop away on first meeting a case it had not seen.
   */
  private int round(Body body, Object in, Object out, int[] values) {
    int[] scratch = Workspace.scratch(scratchLength);
    int[] forced = new int[bars.length];
    // Whole turns leave one vector, so that the loop behind an interleaved one is trained too.
    int count = ((Scratch.TILE / lanes - 1) / ways * ways + 1) * lanes;
    int turns = 0;
    for (int entered = -3; entered < forced.length; entered++) {
      Arrays.fill(forced, lanes);
      Arrays.fill(forced, 1, 1 + Math.max(0, entered), -1);
      if (entered == -3) forced[0] = -1;
      long outcome = body.run(in, 0, in, 0, out, 0, count, forced, scratch, values);
      turns += VectorLoop.done(outcome) / lanes;
      for (int i = 0; i < Trainer.EMPTY_CALLS; i++)
        body.run(in, 0, in, 0, out, 0, 0, forced, scratch, values);
    }
    return turns;
  }
}
