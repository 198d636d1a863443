package org.pudiannao.numeric;

/** Error in units in the last place of one format. */
public final class Ulp {
  private static final long EXPONENT = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
  private static final long ONE = Double.doubleToRawLongBits(1);

  private final double leastSpacing;
  private final double leastNormal;
  private final double stepsABinade;
  private final double overflow;

  public Ulp(Format format) {
    leastSpacing = format.ulp(0);
    stepsABinade = 1 / format.ulp(1);
    leastNormal = leastSpacing * stepsABinade;
    overflow = 4 / leastNormal;
  }

  /** As {@link #error(float, double)}. */
  public static double error(Format format, float actual, double exact) {
    return new Ulp(format).error(actual, exact);
  }

  /**
   * The distance from the true value, in spacings of the format at that value. Infinity is one step
   * past the largest number. The error is infinite unless a true NaN, infinity or zero is matched
   * exactly, and for the wrong sign on what underflows.
   */
  public double error(float actual, double exact) {
    double size = Math.abs(exact);
    if (!(size > leastNormal && size < overflow && Math.abs(actual) < overflow)) {
      return errorAtTheEnds(actual, exact);
    }
    // A power of two is measured in the finer spacing below it, so that under 1 means exact.
    long binade = (Double.doubleToRawLongBits(size) - 1) & EXPONENT;
    return Math.abs(actual - exact) * stepsABinade * Double.longBitsToDouble(2 * ONE - binade);
  }

  private double errorAtTheEnds(float actual, double exact) {
    double size = Math.abs(exact);
    if (Double.isNaN(exact) || Float.isNaN(actual)) return match(actual, exact);
    if (size >= overflow) return match(actual, exact * Double.POSITIVE_INFINITY);
    if (size == 0 || Math.copySign(size, actual) != exact) return match(actual, exact);
    if (size <= leastNormal) return Math.abs(actual - exact) / leastSpacing;
    return (overflow - size) * stepsABinade * 2 / overflow;
  }

  private static double match(double actual, double exact) {
    return Double.compare(actual, exact) == 0 ? 0 : Double.POSITIVE_INFINITY;
  }
}
