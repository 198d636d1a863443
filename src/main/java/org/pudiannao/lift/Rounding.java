package org.pudiannao.lift;

import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;

/** {@code Math.rint}, {@code floor} and {@code ceil} of a float, which the Vector API lacks. */
final class Rounding {
  private static final String RINT = "rint(D)D";
  private static final String FLOOR = "floor(D)D";
  private static final String CEIL = "ceil(D)D";

  /** From here on floats are integers, so adding it rounds to the nearest one, halves to even. */
  private static final float INTEGRAL = 0x1p23f;

  private Rounding() {}

  static boolean isNamedBy(String signature) {
    return signature.equals(RINT) || signature.equals(FLOOR) || signature.equals(CEIL);
  }

  static Node of(GraphBuilder graph, String signature, Node x) {
    Node nearest = nearest(graph, x);
    if (signature.equals(RINT)) return nearest;
    if (signature.equals(FLOOR)) {
      Node below = graph.apply(Op.FSUB, nearest, graph.constant(1f));
      return graph.select(graph.apply(Op.FLT, x, nearest), below, nearest);
    }
    // Not nearest + 1, which would turn −1 into +0.
    Node above = graph.apply(Op.FNEG, graph.apply(Op.FSUB, graph.constant(-1f), nearest));
    return graph.select(graph.apply(Op.FLT, nearest, x), above, nearest);
  }

  private static Node nearest(GraphBuilder graph, Node x) {
    boolean unsigned = x.is(Op.FABS);
    Node a = unsigned ? x : graph.apply(Op.FABS, x);
    Node integral = graph.constant(INTEGRAL);
    Node rounded = graph.apply(Op.FSUB, graph.apply(Op.FADD, a, integral), integral);
    Node magnitude = graph.select(graph.apply(Op.FLT, a, integral), rounded, a);
    if (unsigned) return magnitude;
    Node sign = graph.apply(Op.AND, graph.as(Type.INT, x), graph.constant(Integer.MIN_VALUE));
    return graph.as(Type.FLOAT, graph.apply(Op.OR, graph.as(Type.INT, magnitude), sign));
  }
}
