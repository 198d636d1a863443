package org.pudiannao.mlu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.pudiannao.jit.RowLoop.Value;
import org.pudiannao.jit.RowLoop.Writer;
import org.pudiannao.numeric.Format;

/**
 * Writes one cycle of the {@link Pipeline} as vector code, with an FU in each lane.
 *
 * <p>The Vector API has no f16, so rounding is done by adding a number so large that the unwanted
 * bits fall off, and taking it away again. Overflow costs nothing to detect: operands are scaled so
 * that the large number itself overflows f32 once a value nears the end of f16's range. The sum is
 * then not finite, and the instruction is left to the specification.
 */
final class VectorStages implements Supplier<Value> {
  private static final float OPERAND_SCALE = 0x1p50f;
  private static final float SUM_SCALE = OPERAND_SCALE * OPERAND_SCALE;
  private static final float LEAST_NORMAL = 0x1p-14f * SUM_SCALE;

  /** An f32 has 13 more bits than an f16. */
  private static final float SHIFT = 0x1p13f;

  private final Writer code;
  private final Route route;
  private final Design design;
  private final boolean halves;
  private final List<Value> cold = new ArrayList<>();

  VectorStages(Writer code, Route route, Design design) {
    this.code = code;
    this.route = route;
    this.design = design;
    halves = scale(route, design) != 1;
    for (int i = 0; i < design.lanes(); i++) {
      cold.add(halves ? times(code.right(i), OPERAND_SCALE) : code.right(i));
    }
  }

  /** What hot operands must have been multiplied by. */
  static float scale(Route route, Design design) {
    return design.narrow() == Format.F16 && !route.counts() ? OPERAND_SCALE : 1;
  }

  @Override
  public Value get() {
    List<Value> level = new ArrayList<>();
    for (int i = 0; i < design.lanes(); i++) level.add(lane(code.left(i), cold.get(i)));
    while (level.size() > 1) {
      List<Value> next = new ArrayList<>();
      for (int i = 0; i < level.size(); i += 2) next.add(add(level.get(i), level.get(i + 1)));
      level = next;
    }
    Value tree = level.getFirst();
    Value acc =
        halves
            ? code.fma(tree, code.constant(1 / SUM_SCALE), code.sums())
            : code.floats("ADD", tree, code.sums());
    if (design.wide() == Format.F32) return acc;
    return times(roundSum(times(acc, SUM_SCALE)), 1 / SUM_SCALE);
  }

  private Value lane(Value hot, Value cold) {
    if (route.counts()) {
      Value one = code.constant(1);
      Value zero = code.constant(0);
      if (route == Route.COUNT_BOTH) {
        return code.select("NE", hot, zero, code.select("NE", cold, zero, one, zero), zero);
      }
      return code.select(route == Route.COUNT_EQUAL ? "EQ" : "LT", hot, cold, one, zero);
    }
    if (route == Route.DOT) {
      Value product = code.floats("MUL", hot, cold);
      return halves ? roundProduct(product) : product;
    }
    Value difference = code.floats("SUB", hot, cold);
    if (halves) difference = roundSum(difference);
    Value square = code.floats("MUL", difference, difference);
    return halves ? roundSquare(square) : square;
  }

  private Value add(Value a, Value b) {
    Value sum = code.floats("ADD", a, b);
    if (!halves) return sum;
    return route == Route.DISTANCE ? roundPositiveSum(sum) : roundSum(sum);
  }

  /** Veltkamp's split. A sum that is subnormal in f16 is exact, and passes unchanged. */
  private Value roundSum(Value x) {
    Value large = times(x, SHIFT + 1);
    return code.floats("SUB", large, code.floats("SUB", large, x));
  }

  /**
   * One step fewer. That would fail for an odd significand just below a power of two, which two
   * halves of the same sign never add up to.
   */
  private Value roundPositiveSum(Value x) {
    return code.fma(x, code.constant(-SHIFT), times(x, SHIFT + 1));
  }

  /** The large number has a floor, which gives subnormal results their fixed spacing. */
  private Value roundSquare(Value x) {
    Value large = code.bits(times(x, SHIFT), List.of("MAX"), LEAST_NORMAL * SHIFT);
    return code.floats("SUB", code.floats("ADD", x, large), large);
  }

  /** Likewise, from the middle of a binade, which a value of either sign does not leave. */
  private Value roundProduct(Value x) {
    Value binade = code.bits(x, List.of("AND", "MAX"), Float.POSITIVE_INFINITY, LEAST_NORMAL);
    Value shifted = code.fma(binade, code.constant(1.5f * SHIFT), x);
    return code.fma(binade, code.constant(-1.5f * SHIFT), shifted);
  }

  private Value times(Value x, float factor) {
    return code.floats("MUL", x, code.constant(factor));
  }
}
