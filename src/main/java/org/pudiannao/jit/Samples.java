package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.List;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Lane;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Type;

/**
 * Guesses which arms are rare, by running a graph on a few everyday numbers. Those that give no
 * finite result are outside the function's domain, and do not count. A bad guess costs only time.
 */
final class Samples {
  private static final float[] EVERYDAY = {
    0.03f, -0.11f, 0.29f, -0.47f, 0.61f, -0.83f, 0.97f, 1.13f, -1.7f, 2.3f, -3.1f, 4.7f, -6.1f,
    9.7f, -9.3f
  };

  private final List<Lane> runs = new ArrayList<>();

  Samples(Graph graph) {
    for (int sample = 0; sample < EVERYDAY.length; sample++) {
      float[] inputs = {everyday(sample), everyday(4 * sample + 2), everyday(7 * sample + 4)};
      Lane lane = new Lane(graph.nodes(), parameters(graph, sample), inputs);
      if (Float.isFinite(Float.intBitsToFloat(lane.bits(graph.result())))) runs.add(lane);
    }
  }

  private static int[] parameters(Graph graph, int sample) {
    int[] bits = new int[graph.parameterCount()];
    for (Node node : graph.nodes()) {
      if (node.kind() instanceof Node.Parameter(Type type, int index)) {
        float value = everyday(7 * sample + index);
        bits[index] = type == Type.FLOAT ? Float.floatToRawIntBits(value) : sample % 2;
      }
    }
    return bits;
  }

  private static float everyday(int index) {
    return EVERYDAY[index % EVERYDAY.length];
  }

  /** Whether everyday numbers come to the arm's test, and none of them enters. */
  boolean isRare(Arm arm) {
    return isReached(arm.parent()) && !isReached(arm);
  }

  /** Whether all that come to its test enter. */
  boolean isUsual(Arm arm) {
    return isReached(arm)
        && runs.stream().allMatch(lane -> takes(lane, arm) || !takes(lane, arm.parent()));
  }

  /** Whether all fail its test, even those that do not come to it. */
  boolean neverPass(Arm arm) {
    return !runs.isEmpty() && runs.stream().noneMatch(lane -> passes(lane, arm));
  }

  private static boolean passes(Lane lane, Arm arm) {
    return (lane.bits(arm.condition()) != 0) == arm.holds();
  }

  private boolean isReached(Arm arm) {
    return runs.stream().anyMatch(lane -> takes(lane, arm));
  }

  private static boolean takes(Lane lane, Arm innermost) {
    for (Arm arm = innermost; !arm.isRoot(); arm = arm.parent()) {
      if (!passes(lane, arm)) return false;
    }
    return true;
  }
}
