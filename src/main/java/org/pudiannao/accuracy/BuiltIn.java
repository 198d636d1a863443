package org.pudiannao.accuracy;

import java.util.Locale;
import java.util.random.RandomGenerator;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Ulp;
import org.pudiannao.vecmath.VecMath;

/** The functions by name, each with its true value, its promise and its typical inputs. */
@SuppressWarnings("ImmutableEnumChecker") // a kernel changes its speed, never its results
public enum BuiltIn {
  SIN(VecMath.SIN),
  COS(VecMath.COS),
  TAN(VecMath.TAN),
  ASIN(VecMath.ASIN, -1, 1),
  ACOS(VecMath.ACOS, -1, 1),
  ATAN(VecMath.ATAN),
  ATAN2(VecMath.ATAN2),
  SINH(VecMath.SINH),
  COSH(VecMath.COSH),
  TANH(VecMath.TANH),
  ASINH(VecMath.ASINH),
  ACOSH(VecMath.ACOSH, 1, 1000),
  ATANH(VecMath.ATANH, -1, 1),
  EXP(VecMath.EXP),
  EXP2(VecMath.EXP2),
  EXP10(VecMath.EXP10),
  EXPM1(VecMath.EXPM1),
  LOG(VecMath.LOG, 0.001f, 1000),
  LOG2(VecMath.LOG2, 0.001f, 1000),
  LOG10(VecMath.LOG10, 0.001f, 1000),
  LOG1P(VecMath.LOG1P, 0.001f, 1000),
  POW(VecMath.POW, 0.01f, 100),
  CBRT(VecMath.CBRT),
  HYPOT(VecMath.HYPOT),
  SQRT(VecMath.SQRT, 0.001f, 1000),
  RSQRT(VecMath.RSQRT, 0.001f, 1000),
  ERF(VecMath.ERF),
  ERFC(VecMath.ERFC),
  ROUND(VecMath.ROUND),
  RINT(VecMath.RINT),
  FLOOR(VecMath.FLOOR),
  CEIL(VecMath.CEIL),
  TRUNC(VecMath.TRUNC),
  FMAX(VecMath.FMAX),
  FMIN(VecMath.FMIN),
  RELU(VecMath.RELU),
  SIGMOID(VecMath.SIGMOID),
  GELU(VecMath.GELU),
  SOFTPLUS(VecMath.SOFTPLUS);

  private final Kernel kernel;
  private final float low;
  private final float high;
  private final Reference reference = Reference.named(name().toLowerCase(Locale.ROOT));

  BuiltIn(Kernel kernel) {
    this(kernel, -10, 10);
  }

  BuiltIn(Kernel kernel, float low, float high) {
    this.kernel = kernel;
    this.low = low;
    this.high = high;
  }

  public Kernel kernel() {
    return kernel;
  }

  public Reference reference() {
    return reference;
  }

  /** The start of the interval where the first argument mostly lies. */
  public float low() {
    return low;
  }

  /** Its end. */
  public float high() {
    return high;
  }

  /** First arguments, spread evenly over that interval. */
  public float[] typicalInputs(int count, RandomGenerator random) {
    return uniform(low, high, count, random);
  }

  /** Second arguments: like the first, except that exponents are within ±4. */
  public float[] typicalSecondInputs(int count, RandomGenerator random) {
    return this == POW ? uniform(-4, 4, count, random) : typicalInputs(count, random);
  }

  private static float[] uniform(float low, float high, int count, RandomGenerator random) {
    float[] inputs = new float[count];
    for (int i = 0; i < count; i++) {
      inputs[i] = (float) random.nextDouble(low, high);
    }
    return inputs;
  }

  /** The true value. A function of one argument ignores {@code y}. */
  public double exact(double x, double y) {
    return reference.at(x, y);
  }

  /** The error of a result in ULPs of the format. */
  public double error(Format format, float x, float y, float result) {
    return Ulp.error(format, result, exact(x, y));
  }

  /** Whether an error of so many ULPs is within what {@link VecMath} promises. */
  public boolean allows(Format format, double ulps) {
    return switch (this) {
      case ROUND, RINT, FLOOR, CEIL, TRUNC, FMAX, FMIN, RELU -> ulps == 0;
      case SQRT -> ulps <= 0.5;
      case SIGMOID, GELU, SOFTPLUS -> ulps <= (format == Format.F32 ? 2 : 0.501);
      default -> format == Format.F32 ? ulps < 1 : ulps <= 0.501;
    };
  }

  @Override
  public String toString() {
    return reference.name();
  }
}
