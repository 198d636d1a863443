package org.pudiannao.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
  @Test
  void roundsAsTheJdkDoesOnAndBesideTies() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 3000; i++) {
      float below = Float.intBitsToFloat(random.nextInt(0x7f7fffff));
      double tie = below + Math.ulp(below) / 2.0;
      for (Object text : new Object[] {below, -tie, new BigDecimal(tie), Math.nextUp(tie)}) {
        assertThat(Decimals.toFloat("" + text)).isEqualTo(Float.parseFloat("" + text));
        assertThat(Decimals.toDouble("" + text)).isEqualTo(Double.parseDouble("" + text));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", ".", "1f", "0x1p3", "1e", "1-2", "1.2.3", "--1", "Infinity"})
  void anythingElseIsNaN(String text) {
    assertThat(Decimals.toFloat(text)).isNaN();
    assertThat(Decimals.toDouble(text)).isNaN();
  }
}
