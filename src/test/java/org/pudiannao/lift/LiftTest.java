package org.pudiannao.lift;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pudiannao.Paths;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.graph.Node;
import org.pudiannao.kernel.FloatUnaryOperator;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

/** Constructs that the random kernels do not reach. All must fit the default chip. */
class LiftTest {
  private static final float[] COEFFICIENTS = {1f, -0.5f, 0.25f, 3f, 7f};
  private static final float[][] ROWS = {{1, 2}, {3, 4}};
  private static final int[] RAMP8 = IntStream.range(1, 9).toArray();
  private static final int[] RAMP16 = IntStream.range(10, 26).toArray();
  private static final int[] RAMP32 = IntStream.range(30, 62).toArray();
  private static final byte[] BYTES = {-1, 2, -3, 4};
  private static final boolean[] FLAGS = {true, false};
  private static final float COMPUTED = (float) Math.log(3);

  static Stream<Named<FloatUnaryOperator>> kernels() {
    float scale = COMPUTED * 2;
    int shift = COEFFICIENTS.length;
    boolean negate = FLAGS[0];
    float[] captured = {5, 6};
    return Stream.of(
        named("identity", x -> x),
        named("constant", _ -> 2f),
        named("an intrinsic by reference", Math::abs),
        named("an int result, widened", Math::getExponent),
        named("JDK code, inlined", x -> Float.isFinite(x) ? Math.round(x) + Math.nextUp(x) : 0),
        named("NaN fails both a test and its opposite", x -> x < 1 ? 1 : x >= 1 ? 2 : 3),
        named("NaN passes negated tests", x -> !(x > 0) && !(x <= 0) ? 1 : 2),
        named("captured values", x -> (negate ? -x : x) * scale + shift + captured[x < 0 ? 0 : 1]),
        named("a computed constant", x -> x * COMPUTED / (float) Math.sqrt(2 / Math.PI)),
        named("a loop over a table", LiftTest::horner),
        named(
            "rows, bytes and booleans",
            x -> FLAGS[(int) x & 1] ? ROWS[1][(int) x >>> 31] : BYTES[(int) x & 3]),
        named("an index guarded by floats", x -> x >= 0 && x < 5 ? COEFFICIENTS[(int) x] : x),
        named(
            "tables of two vectors at each width",
            x ->
                RAMP8[(int) (x * 3) & 7] + RAMP16[(int) (x * 5) & 15] * RAMP32[(int) (x * 7) & 31]),
        named("constant recursion", x -> power(x, 11)),
        named("nested loops that leave early", LiftTest::search),
        named("a while loop that starts another", LiftTest::whileFirst),
        named("a do loop that starts another", LiftTest::doFirst),
        named("continue at the head of a loop", LiftTest::skipping),
        named("a switch expression", LiftTest::choose),
        named("two hundred pieces", LiftTest::staircase),
        named("a hundred trips with a break", LiftTest::escapeTime),
        named("a chain as long as the limit", LiftTest::chain),
        named("sums that need few registers in source order", LiftTest::reductions),
        named("a clamped index", x -> COEFFICIENTS[Math.clamp((int) x, 0, 4)] * Math.ulp(x)),
        named("more than one method holds", LiftTest::series));
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void keepsJavasMeaning(FloatUnaryOperator function) {
    Paths.assertAllAgree(UnaryKernel.of(function), ChipConfig.DEFAULT, 1201, 7);
  }

  @Test
  void aBooleanVariableLeavesOnlyPredicates() {
    UnaryKernel kernel =
        UnaryKernel.of(
            x -> {
              boolean inside = x > 0 && x < 1;
              return inside ? x : 0;
            });
    assertThat(kernel.lifted().graph().nodes()).filteredOn(Node::isSelect).hasSize(1);
  }

  @Test
  void aProvenIndexNeedsNoCheck() {
    FloatUnaryOperator clamped = x -> COEFFICIENTS[Math.max(0, Math.min((int) x, 4))];
    assertThat(UnaryKernel.of(clamped).lifted().graph().fault().isConstant(0)).isTrue();
    FloatUnaryOperator offByOne = x -> COEFFICIENTS[Math.max(0, Math.min((int) x, 5))];
    assertThat(UnaryKernel.of(offByOne).lifted().graph().fault().isConstant()).isFalse();
  }

  private static float horner(float x) {
    float sum = 0;
    for (float coefficient : COEFFICIENTS) sum = Math.fma(sum, x, coefficient);
    return sum;
  }

  private static float power(float x, int n) {
    return n == 0 ? 1 : n % 2 == 1 ? x * power(x, n - 1) : power(x * x, n / 2);
  }

  private static float search(float x) {
    float rest = x;
    int i = 0;
    rows:
    while (i++ < 3) {
      int j = 0;
      while (j++ < 2) {
        if (rest < -5) break rows;
        if (rest < 0) continue rows;
        rest -= i * j;
      }
    }
    return rest + i;
  }

  private static float whileFirst(float x) {
    int i = 0;
    int j = 0;
    while (true) {
      while (j++ < 3) {
        if (x < j) break;
        x -= j;
      }
      j = 0;
      x *= 1.5f;
      if (++i == 3) return x;
    }
  }

  private static float doFirst(float x) {
    int i = 0;
    int j = 0;
    do {
      do {
        if (x < j) break;
        x -= 1;
      } while (++j < 3);
      j = 0;
      x *= 1.5f;
    } while (++i < 3);
    return x;
  }

  private static float skipping(float x) {
    int i = 0;
    while (i++ < 5) {
      if (x < i) continue;
      x -= i;
    }
    return x;
  }

  private static float choose(float x) {
    return 1
        + switch ((int) x) {
          case 0, 2 -> x;
          case 1 -> -x;
          case 1000 -> 0;
          default -> x * x;
        };
  }

  private static float staircase(float x) {
    for (int i = 0; i < 200; i++) {
      if (x < i * 0.05f - 5) return i % 2 == 0 ? i : x * i;
    }
    return x;
  }

  private static float escapeTime(float c) {
    float z = 0;
    int i = 0;
    for (; i < 100; i++) {
      z = z * z + c;
      if (z > 2) break;
    }
    return i + z;
  }

  private static float chain(float x) {
    float y = x;
    for (int i = 0; i < 1010; i++) y = y * 0.99f + 0.1f;
    return y;
  }

  private static float reductions(float x) {
    float sum = 0;
    int below = 0;
    for (int i = 0; i < 64; i++) {
      sum = Math.fma(x - i, 0.5f, sum);
      if (x > i) below++;
    }
    return sum + below;
  }

  private static float series(float x) {
    float sum = 0;
    for (int i = 1; i <= 5; i++) sum += VecMath.sin(x * i) + VecMath.tanh(sum);
    return sum;
  }
}
