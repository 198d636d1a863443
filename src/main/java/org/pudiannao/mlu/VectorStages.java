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
 * bits fall off, and taking it away again. That is cheapest if each value may carry a power of two,
 * which is only taken out at the end. Where f16 might overflow, that power makes f32 do so: the sum
 * is then not finite, and the instruction is left to the specification.
 */
final class VectorStages implements Supplier<Value> {
  /** An f32 has so many more bits than an f16. */
  private static final int EXTRA = 13;

  private static final float SHIFT = 1 << EXTRA;
  private static final float LEAST_NORMAL = 0x1p-14f;

  /** Times two to this power, 2¹⁵ overflows f32. */
  private static final int BRINK = 113;

  /** A vector that holds its values times 2^power. */
  private record Scaled(Value value, int power) {}

  private final Writer code;
  private final Route route;
  private final Design design;
  private final boolean halves;
  private final List<Scaled> cold = new ArrayList<>();

  VectorStages(Writer code, Route route, Design design) {
    this.code = code;
    this.route = route;
    this.design = design;
    halves = design.narrow() == Format.F16 && !route.counts();
    // Rounding a product overflows from 2¹⁵ / lanes, so that no sum of those left can overflow.
    int levels = Integer.numberOfTrailingZeros(design.lanes());
    int power = halves && route == Route.DOT ? BRINK - EXTRA + levels : 0;
    for (int i = 0; i < design.lanes(); i++) cold.add(rescale(new Scaled(code.right(i), 0), power));
  }

  @Override
  public Value get() {
    List<Scaled> level = new ArrayList<>();
    for (int i = 0; i < design.lanes(); i++) level.add(lane(code.left(i), cold.get(i)));
    while (level.size() > 1) {
      List<Scaled> next = new ArrayList<>();
      for (int i = 0; i < level.size(); i += 2) next.add(add(level.get(i), level.get(i + 1)));
      level = next;
    }
    Scaled tree = rescale(level.getFirst(), 0);
    // No square and no partial sum of them is more than the whole.
    if (halves && route == Route.DISTANCE) tree = rescale(rescale(tree, BRINK), 0);
    Scaled acc = new Scaled(code.floats("ADD", tree.value(), code.sums()), 0);
    if (design.wide() == Format.F16) acc = rescale(roundSum(rescale(acc, BRINK)), 0);
    return acc.value();
  }

  private Scaled lane(Value hot, Scaled cold) {
    if (route.counts()) return new Scaled(count(hot, cold.value()), 0);
    if (route == Route.DOT) {
      Scaled product = new Scaled(code.floats("MUL", hot, cold.value()), cold.power());
      return halves ? roundProduct(product) : product;
    }
    Scaled gap = new Scaled(code.floats("SUB", hot, cold.value()), 0);
    if (halves) gap = roundSum(gap);
    Scaled square = new Scaled(code.floats("MUL", gap.value(), gap.value()), 2 * gap.power());
    return halves ? roundSquare(square) : square;
  }

  private Value count(Value hot, Value cold) {
    Value one = code.constant(1);
    Value zero = code.constant(0);
    if (route == Route.COUNT_BOTH) {
      return code.select("NE", hot, zero, code.select("NE", cold, zero, one, zero), zero);
    }
    return code.select(route == Route.COUNT_EQUAL ? "EQ" : "LT", hot, cold, one, zero);
  }

  private Scaled add(Scaled a, Scaled b) {
    Scaled sum = new Scaled(code.floats("ADD", a.value(), b.value()), a.power());
    return halves ? roundSum(sum) : sum;
  }

  /**
   * x/2¹³ − x is rounded at x's last place, so adding x leaves x/2¹³ with 11 bits, ties to even.
   * Where it drops to the binade below, x is so near a power of two that it still rounds to that. A
   * sum that is subnormal in f16 is exact, and passes unchanged.
   */
  private Scaled roundSum(Scaled x) {
    Value large = code.floats("MUL", x.value(), code.constant(1 / SHIFT - 1));
    return new Scaled(code.floats("ADD", x.value(), large), x.power() - EXTRA);
  }

  /** Likewise, but the large number has a floor, which gives subnormals their fixed spacing. */
  private Scaled roundSquare(Scaled x) {
    Value large = code.bits(x.value(), List.of("MAX"), Math.scalb(1.5f * LEAST_NORMAL, x.power()));
    Value less = code.fma(x.value(), code.constant(-1 / SHIFT), large);
    return new Scaled(code.floats("SUB", large, less), x.power() - EXTRA);
  }

  /** From the middle of a binade, which a product of either sign does not leave. */
  private Scaled roundProduct(Scaled x) {
    float floor = Math.scalb(LEAST_NORMAL, x.power());
    Value binade = code.bits(x.value(), List.of("AND", "MAX"), Float.POSITIVE_INFINITY, floor);
    Value large = code.floats("MUL", binade, code.constant(1.5f * SHIFT));
    return new Scaled(code.floats("SUB", code.floats("ADD", x.value(), large), large), x.power());
  }

  private Scaled rescale(Scaled x, int power) {
    if (x.power() == power) return x;
    Value factor = code.constant(Math.scalb(1f, power - x.power()));
    return new Scaled(code.floats("MUL", x.value(), factor), power);
  }
}
