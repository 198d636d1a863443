package org.pudiannao.vecmath;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.accuracy.Domain;
import org.pudiannao.accuracy.Errors;
import org.pudiannao.accuracy.Sweep;
import org.pudiannao.numeric.Format;

/** The strided form of {@code pudiannao ulp}. */
class AccuracyTest {
  @ParameterizedTest
  @EnumSource
  void floatsKeepThePromise(BuiltIn function) {
    check(function, Format.F32, 1021);
  }

  @ParameterizedTest
  @EnumSource
  void everyHalfKeepsThePromise(BuiltIn function) {
    check(function, Format.F16, 1);
    check(function, Format.BF16, 1);
  }

  private static void check(BuiltIn function, Format format, int stride) {
    Domain domain =
        function.reference().arity() == 1
            ? Domain.everyValue(format, stride)
            : Domain.pairs(1021, 1);
    Errors.Case worst =
        new Sweep(function.kernel(), function.reference(), format, domain).run(2, _ -> {}).worst();
    assertThat(function.allows(format, worst.ulps())).as(format + " " + worst).isTrue();
  }
}
