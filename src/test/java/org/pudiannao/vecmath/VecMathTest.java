package org.pudiannao.vecmath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Setting;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;

class VecMathTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          SIN,   -0,        0, -0
          SIN,   Infinity,  0, NaN
          SIN,   -Infinity, 0, NaN
          SIN,   NaN,       0, NaN
          SIN,   -1.4e-45,  0, -1.4e-45
          ASIN,  -0,        0, -0
          ASIN,  -1,        0, -1.5707964
          ASIN,  1.0000001, 0, NaN
          ASIN,  -Infinity, 0, NaN
          ACOS,  1,         0, 0
          ACOS,  -0,        0, 1.5707964
          ACOS,  -1,        0, 3.1415927
          ACOS,  -1.0000001, 0, NaN
          ATAN,  -0,        0, -0
          ATAN,  1,         0, 0.7853982
          ATAN,  -Infinity, 0, -1.5707964
          ATAN,  NaN,       0, NaN
          TANH,  -0,        0, -0
          TANH,  100,       0, 1
          TANH,  -Infinity, 0, -1
          TANH,  NaN,       0, NaN
          ROUND, 2.5,       0, 3
          ROUND, -0.5,      0, -1
          ROUND, -0.49999997, 0, -0
          ROUND, 8388607.5, 0, 8388608
          ROUND, 8388687,   0, 8388687
          ROUND, -Infinity, 0, -Infinity
          FMAX,  NaN,       2, 2
          FMAX,  -2,      NaN, -2
          FMAX,  NaN,     NaN, NaN
          FMAX,  -0,        0, 0
          FMAX,  0,        -0, 0
          FMAX,  -0,       -0, -0
          FMIN,  NaN,       2, 2
          POW,   -1, Infinity, 1
          POW,   NaN,       0, 1
          POW,   -0,       -3, -Infinity
          POW,   -8,    0.333, NaN
          POW,   -Infinity, 0.5, Infinity
          HYPOT, NaN, -Infinity, Infinity
          ATAN2, -0,       -0, -3.1415927
          RSQRT, -0,        0, -Infinity
          LOG1P, -0,        0, -0
          EXPM1, -0,        0, -0
          CEIL,  -0.7,      0, -0
          RELU,  NaN,       0, NaN
          RELU,  -0,        0, 0
          SIGMOID,  -Infinity, 0, 0
          SIGMOID,  Infinity,  0, 1
          GELU,     -Infinity, 0, -0
          GELU,     Infinity,  0, Infinity
          SOFTPLUS, -Infinity, 0, 0
          SOFTPLUS, Infinity,  0, Infinity
          """)
  void specialValuesAreThoseOfC(BuiltIn function, float x, float y, float expected) {
    assertEquals(expected, Paths.java(function.kernel(), new float[] {x}, new float[] {y})[0]);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          SINH, 89.0, 0, 2.24480639e+38, 1
          LOG1P, 1.99999994e+38, 0, 88.1913834, 1
          SIN, 90.1428604, 0, 0.821094871, 1
          COS, 72000.0, 0, 0.557383716, 1
          SIN, 10000000000.0, 0, -0.487506032, 1
          TANH, 100.0, 0, 1.0, 0
          TANH, 8.82999992, 0, 0.99999994, 1
          TANH, 3.0, 0, 0.995054781, 1
          TANH, NaN, 0, NaN, 0
          POW, 0.0, -1.0, Infinity, 0
          POW, 1.0, NaN, 1.0, 0
          POW, -1.11000002e-16, 3.0, -0.0, 0
          LOG, 1.40129846e-45, 0, -103.278931, 1
          FMIN, 0.0, -0.0, -0.0, 0
          FMAX, NaN, 2.0, 2.0, 0
          ROUND, 8388687.0, 0, 8388687.0, 0
          ROUND, 2.5, 0, 3.0, 0
          SIGMOID, -100.0, 0, 3.78350585e-44, 2
          ASIN, -0.0, 0, -0.0, 0
          """)
  void knownPitfallsAreAvoided(BuiltIn function, float x, float y, float expected, int ulps) {
    float actual = Paths.java(function.kernel(), new float[] {x}, new float[] {y})[0];
    if (ulps == 0) assertEquals(expected, actual);
    else assertEquals(expected, actual, ulps * Math.ulp(expected));
  }

  /** Among them, the floats nearest to a multiple of π, and the ends of the quick reduction. */
  @ParameterizedTest
  @ValueSource(
      floats = {
        3.1415927f,
        9.424778f,
        505.79642f,
        3270.398f,
        6400f,
        6400.0005f,
        1e10f,
        0x1.f37c8ap96f,
        0x1.47d0fep35f,
        Float.MAX_VALUE
      })
  void theReductionSurvivesCancellation(float x) {
    for (float near : new float[] {x, x / 2}) {
      assertThat(BuiltIn.SIN.error(Format.F32, near, 0, VecMath.sin(near))).isLessThan(1);
      assertThat(BuiltIn.COS.error(Format.F32, near, 0, VecMath.cos(near))).isLessThan(1);
      assertThat(BuiltIn.TAN.error(Format.F32, near, 0, VecMath.tan(near))).isLessThan(1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void allPathsAgree(BuiltIn function) {
    Paths.assertAllAgree(function.kernel(), ChipConfig.DEFAULT, 1003, 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"SIN", "TANH", "POW", "FMAX"})
  void everyLengthAgrees(BuiltIn function) {
    // Waves of 6 elements and tiles of 18, so that short arrays cross every kind of boundary.
    ChipConfig small =
        ChipConfig.DEFAULT
            .with(Setting.ROWS, 2)
            .with(Setting.COLUMNS, 3)
            .with(Setting.OUTPUT_BYTES, 160);
    function.kernel().warmUp();
    for (int length = 0; length <= 70; length++) {
      float[] x = Inputs.mixed(length, length);
      float[] y = Inputs.mixed(length, -length);
      assertArrayEquals(Paths.java(function.kernel(), x, y), Paths.host(function.kernel(), x, y));
      Paths.assertChipAgrees(function.kernel(), small, x, y);
      Paths.assertChipAgrees(function.kernel(), ChipConfig.DEFAULT, x, y);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theThreeFormsOfAFunctionAreTheSameFunction(BuiltIn function) throws Exception {
    assertThat(VecMath.class.getField(function.name()).get(null)).isSameAs(function.kernel());
    float[] x = Inputs.mixed(100, 2);
    float[] y = Inputs.mixed(100, 3);
    float[] expected = Paths.java(function.kernel(), x, y);
    boolean unary = function.kernel() instanceof UnaryKernel;
    float[] out = new float[x.length];
    for (int i = 0; i < x.length; i++) {
      out[i] = (float) (unary ? call(function, x[i]) : call(function, x[i], y[i]));
    }
    assertArrayEquals(expected, out);
    var _ = unary ? call(function, x, x) : call(function, x, y, x);
    assertArrayEquals(expected, x);
  }

  private static Object call(BuiltIn function, Object... arguments) throws Exception {
    Class<?>[] types = new Class<?>[arguments.length];
    Arrays.fill(types, arguments[0] instanceof Float ? float.class : float[].class);
    return VecMath.class.getMethod(function.toString(), types).invoke(null, arguments);
  }
}
