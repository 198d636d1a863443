package org.pudiannao.kernel;

import java.util.Arrays;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Lane;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Type;

/**
 * Compares a new graph with its Java method on a few inputs. The graph comes from class files,
 * which may have been rebuilt since the JVM loaded them, or be another loader's version.
 */
final class SpotCheck {
  private static final float[] INPUTS = {0.37f, -0.81f, 2.9f, -7.3f, 41f};

  private SpotCheck() {}

  static void check(Object function, Binding binding) {
    Graph graph = binding.variant().lifted().graph();
    for (int i = 0; i < INPUTS.length; i++) {
      float x = INPUTS[i];
      float y = INPUTS[(i + 2) % INPUTS.length];
      Lane lane = new Lane(graph.nodes(), binding.parameters(), x, y);
      if (lane.bits(graph.fault()) != 0 || hasNan(graph, lane)) continue;
      if (!gives(function, graph.arity(), x, y, lane.bits(graph.result()))
          && Arrays.equals(binding.parameters(), binding.parametersNow(null))) {
        throw new IllegalArgumentException(
            "this function does not compute what its class files say;"
                + " if they were rebuilt while the program ran, restart it");
      }
    }
  }

  /** A NaN's sign is unspecified, and the result may depend on it. */
  private static boolean hasNan(Graph graph, Lane lane) {
    for (Node node : graph.nodes()) {
      if (node.type() == Type.FLOAT && Float.isNaN(Float.intBitsToFloat(lane.bits(node)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean gives(Object function, int arity, float x, float y, int bits) {
    try {
      float result =
          arity == 1
              ? ((FloatUnaryOperator) function).applyAsFloat(x)
              : ((FloatBinaryOperator) function).applyAsFloat(x, y);
      return Float.floatToRawIntBits(result) == bits;
    } catch (RuntimeException e) {
      return false;
    }
  }
}
