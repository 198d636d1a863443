package org.pudiannao.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UlpTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          F32,  0x1.000002p0,    0x1.000001p0,   0.5
          F32,  0x1.fffffep-1,   1,              1
          F32,  -1,              -0x1.ffffff8p-1, 0.25
          F32,  0x1p-149,        0x1.8p-149,     0.5
          F32,  0,               0x1p-151,       0.25
          F32,  -0,              0x1p-151,       Infinity
          F32,  -0,              0,              Infinity
          F32,  0x1p-149,        0,              Infinity
          F32,  Infinity,        1e39,           0
          F32,  Infinity,        0x1.ffffffp127, 0.5
          F32,  -Infinity,       0x1.ffffffp127, Infinity
          F32,  0x1.fffffep127,  1e39,           Infinity
          F32,  NaN,             NaN,            0
          F32,  NaN,             1,              Infinity
          F32,  1,               NaN,            Infinity
          F16,  Infinity,        65520,          0.5
          F16,  0,               0x1p-25,        0.5
          BF16, 3,               3.015625,       1
          """)
  void countsSpacingsAtTheTrueValue(Format format, float actual, double exact, double ulps) {
    assertThat(Ulp.error(format, actual, exact)).isEqualTo(ulps);
  }
}
