package org.pudiannao.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FmaTest {
  private static void check(float a, float b, float c) {
    if (Float.compare(Fma.emulate(a, b, c), Math.fma(a, b, c)) != 0) {
      assertThat(Fma.emulate(a, b, c)).as("%a * %a + %a", a, b, c).isEqualTo(Math.fma(a, b, c));
    }
  }

  @Test
  void emulatesSpecialValues() {
    float[] values = {
      0f,
      -0f,
      1f,
      -1f,
      0.5f,
      Float.MIN_VALUE,
      -Float.MIN_VALUE,
      Float.MIN_NORMAL,
      Float.MAX_VALUE,
      -Float.MAX_VALUE,
      0x1p103f,
      Float.POSITIVE_INFINITY,
      Float.NEGATIVE_INFINITY,
      Float.NaN
    };
    for (float a : values) for (float b : values) for (float c : values) check(a, b, c);
  }

  @Test
  void emulatesSumsThatRoundToATieInDouble() {
    SplittableRandom random = new SplittableRandom(1);
    int naiveErrors = 0;
    for (int i = 0; i < 200_000; i++) {
      // The product is a hair under half a unit in c's last place, subnormal c included.
      float c = Float.intBitsToFloat(random.nextInt());
      float a = Math.copySign(0x1p-30f + 0x1p-53f, random.nextInt());
      float b = Math.ulp(c) * 0x1p29f * (1 - 0x1p-23f);
      check(a, b, c);
      if (Float.isFinite(c) && (float) ((double) a * b + c) != Math.fma(a, b, c)) naiveErrors++;
    }
    assertThat(naiveErrors).isGreaterThan(10_000);
  }

  @Test
  void emulatesRandomOperands() {
    SplittableRandom random = new SplittableRandom(2);
    for (int i = 0; i < 500_000; i++) {
      float a = Float.intBitsToFloat(random.nextInt());
      float b = Float.intBitsToFloat(random.nextInt());
      check(a, b, Float.intBitsToFloat(random.nextInt()));
      check(a, b, -a * b);
    }
  }
}
