package org.pudiannao.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Ulp;
import org.pudiannao.vecmath.VecMath;

class SweepTest {
  @ParameterizedTest
  @EnumSource
  void estimatesGiveTheErrorsThatTheReferenceGives(BuiltIn function) {
    Domain floats = Domain.everyValue(Format.F32, 1);
    Estimator estimator = new Estimator(function.reference());
    SplittableRandom random = new SplittableRandom(1);
    Ulp ulp = new Ulp(Format.F32);
    Batch batch = new Batch();
    for (int i = 0; i < 40; i++) {
      int bits =
          i < 20
              ? random.nextInt()
              : Float.floatToRawIntBits(random.nextFloat(-100, 100) / (i - 19));
      floats.fill(Integer.divideUnsigned(bits, Batch.CAPACITY), batch);
      double[] estimates = estimator.estimate(batch);
      double furthest = 0;
      for (int at = 0; at < batch.count; at += 7) {
        double exact = function.exact(batch.x[at], 0);
        double seen = ulp.error((float) exact, estimates[at]);
        furthest = Math.max(furthest, Math.abs(seen - ulp.error((float) exact, exact)));
      }
      assertThat(furthest).as("from " + batch.x[0]).isLessThanOrEqualTo(estimator.tolerance(batch));
    }
  }

  @ParameterizedTest
  @CsvSource({"exp, 1.2345", "sin, 1.2345e20", "floor, 1.2345"})
  void findsOneWrongFloatAmongAMillion(String name, float planted) {
    int which = name.charAt(0);
    UnaryKernel flawed =
        UnaryKernel.of(
            x -> {
              float y =
                  which == 'e' ? VecMath.exp(x) : which == 's' ? VecMath.sin(x) : VecMath.floor(x);
              return x == planted ? Float.intBitsToFloat(Float.floatToRawIntBits(y) + 2) : y;
            });
    Errors errors = sweep(flawed, name, planted * 0.94f, planted * 1.06f, 2);
    assertThat(errors.inputs()).isGreaterThan(1_000_000);
    assertThat(errors.worst().x()).isEqualTo(planted);
    assertThat(errors.worst().ulps()).isCloseTo(2.5, within(1.5));
  }

  @Test
  void aRangeHoldsItsEndsAndBothZeros() {
    assertThat(sweep(VecMath.EXP, "exp", 1, 2, 2).inputs()).isEqualTo((1 << 23) + 1);
    float least = Float.MIN_VALUE;
    assertThat(sweep(VecMath.EXP, "exp", -least, least, 2).inputs()).isEqualTo(4);
  }

  @Test
  void theOutcomeDoesNotDependOnTheThreads() {
    assertThat(sweep(VecMath.LOG, "log", 0.9f, 1.1f, 1))
        .isEqualTo(sweep(VecMath.LOG, "log", 0.9f, 1.1f, 3));
  }

  private static Errors sweep(Kernel kernel, String reference, float from, float to, int threads) {
    Domain domain = Domain.between(Format.F32, 1, from, to);
    return new Sweep(kernel, Reference.named(reference), Format.F32, domain).run(threads, _ -> {});
  }
}
