package org.pudiannao.vecmath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.accuracy.Domain;
import org.pudiannao.accuracy.Errors;
import org.pudiannao.accuracy.Sweep;
import org.pudiannao.graph.Node;
import org.pudiannao.kernel.UnaryKernel;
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

  /** A stride misses the special values, and the places where one formula gives way to another. */
  @ParameterizedTest
  @EnumSource(
      mode = Mode.EXCLUDE,
      names = {"ATAN2", "POW", "HYPOT", "FMAX", "FMIN"})
  void edgesKeepThePromise(BuiltIn function) {
    UnaryKernel kernel = (UnaryKernel) function.kernel();
    IntStream constants =
        kernel.lifted().graph().nodes().stream().filter(Node::isConstant).mapToInt(Node::bits);
    IntStream binades = IntStream.rangeClosed(0, 255).map(exponent -> exponent << 23);
    IntStream integers = IntStream.rangeClosed(1, 1000).map(Float::floatToRawIntBits);
    IntStream.concat(constants, IntStream.concat(binades, integers))
        .flatMap(bits -> IntStream.rangeClosed(bits - 8, bits + 8))
        .flatMap(bits -> IntStream.of(bits, bits ^ Integer.MIN_VALUE))
        .forEach(
            bits -> {
              float x = Float.intBitsToFloat(bits);
              double error = function.error(Format.F32, x, 0, kernel.apply(x));
              assertTrue(function.allows(Format.F32, error), () -> error + " ULP at " + x);
            });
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
