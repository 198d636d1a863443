package org.pudiannao.lift;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;
import org.pudiannao.numeric.Fma;

/** The JDK methods that are operations. Others, such as {@code Float.isNaN}, are inlined. */
final class Intrinsics {
  private Intrinsics() {}

  /** The call's result, or null if the method is not one of them. */
  static @Nullable Value call(
      GraphBuilder graph, Class<?> owner, String signature, List<Value> arguments) {
    if (owner != Math.class && owner != Float.class && owner != Fma.class) return null;
    if (signature.equals("sqrt(D)D")
        && arguments.getFirst() instanceof Value.Wide wide
        && wide.exact()) {
      // Rounding a float's root to double and then to float gives the correctly rounded float.
      return new Value.Wide(graph.apply(Op.FSQRT, wide.narrowed()), false);
    }
    if (signature.equals("sqrt(D)D")
        && arguments.getFirst() instanceof Value.WideConstant(double constant)) {
      return new Value.WideConstant(Math.sqrt(constant));
    }
    if (Rounding.isNamedBy(signature)
        && arguments.getFirst() instanceof Value.Wide wide
        && wide.exact()) {
      return new Value.Wide(Rounding.of(graph, signature, wide.narrowed()), true);
    }
    if (signature.equals("clamp(JII)I")
        && arguments.getFirst() instanceof Value.WideInt(Node value)) {
      Node least = arguments.get(1).node();
      Node most = arguments.get(2).node();
      if (!graph.apply(Op.ILT, most, least).isConstant(0)) {
        throw new Refusal("Math.clamp may throw with these bounds; use Math.min and Math.max");
      }
      return new Value.Lanes(graph.apply(Op.IMAX, graph.apply(Op.IMIN, value, most), least));
    }
    if (signature.equals("copySign(FF)F")) {
      Node magnitude = graph.apply(Op.FABS, arguments.get(0).node());
      Node sign = graph.as(Type.INT, arguments.get(1).node());
      Node signBit = graph.apply(Op.AND, sign, graph.constant(Integer.MIN_VALUE));
      Node bits = graph.apply(Op.OR, graph.as(Type.INT, magnitude), signBit);
      return new Value.Lanes(graph.as(Type.FLOAT, bits));
    }
    Op op =
        switch (signature) {
          case "fma(FFF)F" -> Op.FMA;
          case "abs(F)F" -> Op.FABS;
          case "min(FF)F" -> Op.FMIN;
          case "max(FF)F" -> Op.FMAX;
          case "abs(I)I" -> Op.IABS;
          case "min(II)I" -> Op.IMIN;
          case "max(II)I" -> Op.IMAX;
          case "floatToRawIntBits(F)I" -> Op.AS_INT;
          case "intBitsToFloat(I)F" -> Op.AS_FLOAT;
          default -> null;
        };
    if (op == null) return null;
    Node[] operands = new Node[arguments.size()];
    for (int i = 0; i < operands.length; i++) operands[i] = arguments.get(i).node();
    return new Value.Lanes(graph.apply(op, operands));
  }
}
