package org.pudiannao.accuracy;

import java.util.Locale;
import java.util.random.RandomGenerator;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Ulp;
import org.pudiannao.vecmath.VecMath;

/** The functions by name, each with its true value and its typical inputs. */
@SuppressWarnings("ImmutableEnumChecker") // a kernel changes its speed, never its results
public enum BuiltIn {
  SIN(VecMath.SIN, 10),
  ASIN(VecMath.ASIN, 1),
  ACOS(VecMath.ACOS, 1),
  ATAN(VecMath.ATAN, 10),
  TANH(VecMath.TANH, 10),
  ROUND(VecMath.ROUND, 10),
  FMAX(VecMath.FMAX, 10);

  private final Kernel kernel;
  private final float reach;

  BuiltIn(Kernel kernel, float reach) {
    this.kernel = kernel;
    this.reach = reach;
  }

  public Kernel kernel() {
    return kernel;
  }

  /** Inputs spread evenly over the interval where the function is mostly used. */
  public float[] typicalInputs(int count, RandomGenerator random) {
    float[] inputs = new float[count];
    for (int i = 0; i < count; i++) {
      inputs[i] = (float) random.nextDouble(-reach, reach);
    }
    return inputs;
  }

  /** The error of a result in ULPs of the format. A function of one argument ignores {@code y}. */
  public double error(Format format, float x, float y, float result) {
    return Ulp.error(format, result, exact(x, y));
  }

  /** In double, whose own error is some 2⁻²⁹ of a float's ULP. */
  private double exact(double x, double y) {
    return switch (this) {
      case SIN -> Math.sin(x);
      case ASIN -> Math.asin(x);
      case ACOS -> Math.acos(x);
      case ATAN -> Math.atan(x);
      case TANH -> Math.tanh(x);
      case ROUND -> Math.copySign(Math.floor(Math.abs(x) + 0.5), x);
      case FMAX -> Double.isNaN(x) ? y : Double.isNaN(y) ? x : Math.max(x, y);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
