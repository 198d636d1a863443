package org.pudiannao.jit;

import java.util.List;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;

/**
 * How many vectors a loop takes a turn. Several fill the gaps in each other's chains and share one
 * test for faults, but they need registers, and the JVM takes longer to compile them.
 */
final class Interleaving {
  private static final int MOST_WAYS = 3;

  /** A processor with vectors this long has 32 registers; 16 are too few. */
  private static final int LEAST_LANES = 16;

  /** Each has a register to itself. */
  private static final int MOST_CONSTANTS = 22;

  private Interleaving() {}

  static int ways(Graph graph, List<Stage> stages, int stageSize, int lanes) {
    List<Step> steps = stages.getFirst().steps();
    boolean flat = stages.size() == 1 && steps.stream().allMatch(Step.Compute.class::isInstance);
    long constants = graph.nodes().stream().filter(Interleaving::keepsRegister).count();
    if (!flat || lanes < LEAST_LANES || constants > MOST_CONSTANTS) return 1;
    // The method also holds the loop that takes one.
    return Math.clamp(stageSize / (steps.size() + 1) - 1, 1, MOST_WAYS);
  }

  private static boolean keepsRegister(Node node) {
    return node.isConstant()
        || node.kind() instanceof Node.Parameter
        || node.kind() instanceof Node.Lookup;
  }
}
