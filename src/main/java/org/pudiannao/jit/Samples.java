package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Graph;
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

  /** Each sample's value of every node. */
  private final List<Map<Node, Integer>> runs = new ArrayList<>();

  Samples(Graph graph) {
    for (int sample = 0; sample < EVERYDAY.length; sample++) {
      Map<Node, Integer> values = new HashMap<>();
      for (Node node : graph.nodes()) values.put(node, valueOf(node, sample, values));
      float result = Float.intBitsToFloat(values.getOrDefault(graph.result(), 0));
      if (Float.isFinite(result)) runs.add(values);
    }
  }

  private static int valueOf(Node node, int sample, Map<Node, Integer> values) {
    int[] operands = new int[Math.max(3, node.operands().size())];
    for (int i = 0; i < node.operands().size(); i++) {
      operands[i] = values.getOrDefault(node.operand(i), 0);
    }
    return switch (node.kind()) {
      case Node.Input(int index) -> everyday(sample * (1 + 3 * index) + 2 * index);
      case Node.Parameter parameter ->
          parameter.type() == Type.FLOAT ? everyday(sample * 7 + parameter.index()) : sample % 2;
      case Node.Constant constant -> constant.bits();
      case Node.Apply apply -> apply.op().apply(operands[0], operands[1], operands[2]);
      case Node.Lookup lookup -> lookup.table().get(operands[0]);
      case Node.Count _ -> 0;
    };
  }

  private static int everyday(int index) {
    return Float.floatToRawIntBits(EVERYDAY[index % EVERYDAY.length]);
  }

  /** Whether everyday numbers come to the arm's test, and none of them enters. */
  boolean isRare(Arm arm) {
    return isReached(arm.parent()) && !isReached(arm);
  }

  /** Whether all that come to its test enter. */
  boolean isUsual(Arm arm) {
    return isReached(arm)
        && runs.stream().allMatch(values -> takes(values, arm) || !takes(values, arm.parent()));
  }

  /** Whether all fail its test, even those that do not come to it. */
  boolean neverPass(Arm arm) {
    return !runs.isEmpty() && runs.stream().noneMatch(values -> passes(values, arm));
  }

  private static boolean passes(Map<Node, Integer> values, Arm arm) {
    return (values.getOrDefault(arm.condition(), 0) != 0) == arm.holds();
  }

  private boolean isReached(Arm arm) {
    return runs.stream().anyMatch(values -> takes(values, arm));
  }

  private static boolean takes(Map<Node, Integer> values, Arm innermost) {
    for (Arm arm = innermost; !arm.isRoot(); arm = arm.parent()) {
      if (!passes(values, arm)) return false;
    }
    return true;
  }
}
