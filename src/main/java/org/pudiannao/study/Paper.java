package org.pudiannao.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pudiannao.chip.ElementType;
import org.pudiannao.study.Trial.SpeedUp;

/** The figures published with the PuDianNao-VecMath library, whose {@code max} is our fmax. */
public final class Paper {
  /** The temporaries of its SIMD arc sine, with vectors of {@link #VECTOR_LENGTH}. */
  public static final int ASIN_TEMP_BYTES = 6784;

  public static final int VECTOR_LENGTH = 64;

  /** Mean and largest speed-up over: SIMD, interpolation, the scalar loop, and that in f16. */
  private static final Map<String, List<Double>> SPEED_UPS =
      Map.of(
          "sin", List.of(1.25, 2.11, 4.25, 5.68, 18.62, 20.10, 15.42, 18.22),
          "asin", List.of(2.47, 3.32, 5.11, 5.81, 33.50, 35.90, 28.50, 30.11),
          "tanh", List.of(1.72, 2.14, 5.21, 6.24, 11.33, 12.30, 9.60, 10.80),
          "atan", List.of(1.65, 1.85, 1.89, 2.65, 17.43, 18.30, 15.65, 16.54),
          "acos", List.of(1.30, 1.86, 3.21, 3.64, 7.16, 7.80, 5.36, 7.11),
          "round", List.of(1.60, 2.14, 4.02, 4.68, 20.13, 20.70, 18.25, 19.82),
          "fmax", List.of(1.52, 1.91, 5.24, 6.38, 19.67, 20.20, 16.80, 17.31));

  private Paper() {}

  /** SIMT's over the method, from its Tables 1 and 2. */
  public static Optional<SpeedUp> speedUp(Trial trial, Method over) {
    if (trial.specimen().builtIn().isEmpty()) return Optional.empty();
    return speedUp(trial.specimen().name(), trial.type(), over);
  }

  /** The mean of its means in f32. */
  public static double meanSpeedUp(Method over) {
    return SPEED_UPS.keySet().stream()
        .sorted()
        .flatMap(function -> speedUp(function, ElementType.F32, over).stream())
        .mapToDouble(SpeedUp::mean)
        .average()
        .orElseThrow();
  }

  /** The largest errors in its Figure 5, as its text gives them. */
  public static String ulps(Method method, ElementType type) {
    if (type == ElementType.F16) return method == Method.SIMT ? "1" : "-";
    return switch (method) {
      case SIMT -> "2";
      case SIMD_MASK -> "1-3";
      case INTERPOLATION -> "3-7";
      case SCALAR -> "-";
    };
  }

  private static Optional<SpeedUp> speedUp(String function, ElementType type, Method over) {
    List<Double> row = SPEED_UPS.get(function);
    boolean half = type == ElementType.F16;
    if (row == null || over == Method.SIMT || (half && over != Method.SCALAR))
      return Optional.empty();
    int at = over == Method.SIMD_MASK ? 0 : over == Method.INTERPOLATION ? 2 : half ? 6 : 4;
    return Optional.of(new SpeedUp(row.get(at), row.get(at + 1)));
  }
}
