package org.pudiannao.vecmath;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;

class AccuracyTest {
  private static final int CHUNK = 1 << 14;

  private record Worst(double error, float x) {}

  @ParameterizedTest
  @EnumSource
  void floatsAreUnderOneUlp(BuiltIn function) {
    sweep(function, 509);
  }

  @ParameterizedTest
  @EnumSource
  @Tag("exhaustive")
  void everyFloatIsUnderOneUlp(BuiltIn function) {
    Worst worst = sweep(function, 1);
    System.out.printf(Locale.ROOT, "%s: %.4f ULP at %s%n", function, worst.error(), worst.x());
  }

  /** Checks every {@code stride}-th bit pattern; a second argument is the pattern scrambled. */
  private static Worst sweep(BuiltIn function, int stride) {
    function.kernel().warmUp();
    Worst worst =
        LongStream.range(0, Math.ceilDiv(1L << 32, (long) stride * CHUNK))
            .parallel()
            .mapToObj(chunk -> worstOf(function, chunk * CHUNK, stride))
            .max(Comparator.comparingDouble(Worst::error))
            .orElseThrow();
    if (isExact(function)) assertThat(worst.error()).as(worst.toString()).isZero();
    assertThat(worst.error()).as(worst.toString()).isLessThan(1);
    return worst;
  }

  private static Worst worstOf(BuiltIn function, long first, int stride) {
    float[] x = new float[CHUNK];
    float[] y = new float[CHUNK];
    for (int i = 0; i < CHUNK; i++) {
      int bits = (int) ((first + i) * stride);
      x[i] = Float.intBitsToFloat(bits);
      y[i] = Float.intBitsToFloat(bits * 0x9e37_79b9);
    }
    float[] out = Paths.host(function.kernel(), x, y);
    Worst worst = new Worst(0, x[0]);
    for (int i = 0; i < CHUNK; i++) {
      double error = function.error(Format.F32, x[i], y[i], out[i]);
      if (error > worst.error()) worst = new Worst(error, x[i]);
    }
    return worst;
  }

  @ParameterizedTest
  @EnumSource
  void everyHalfIsWithinHalfAnUlpAndAThousandth(BuiltIn function) {
    short[] x = Inputs.allHalves();
    short[] y = new short[x.length];
    for (int i = 0; i < y.length; i++) y[i] = (short) (i * 40_503);
    short[] f16 = new short[x.length];
    short[] bf16 = new short[x.length];
    switch (function.kernel()) {
      case UnaryKernel kernel -> {
        kernel.applyF16(x, f16);
        kernel.applyBf16(x, bf16);
      }
      case BinaryKernel kernel -> {
        kernel.applyF16(x, y, f16);
        kernel.applyBf16(x, y, bf16);
      }
    }
    for (Format format : new Format[] {Format.F16, Format.BF16}) {
      short[] out = format == Format.F16 ? f16 : bf16;
      double worst = 0;
      for (int i = 0; i < x.length; i++) {
        worst =
            Math.max(
                worst,
                function.error(
                    format, format.widen(x[i]), format.widen(y[i]), format.widen(out[i])));
      }
      assertThat(worst).as(format.toString()).isLessThanOrEqualTo(isExact(function) ? 0 : 0.501);
    }
  }

  private static boolean isExact(BuiltIn function) {
    return function == BuiltIn.ROUND || function == BuiltIn.FMAX;
  }
}
