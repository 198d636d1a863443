package org.pudiannao.numeric;

/** Error in units in the last place. */
public final class Ulp {
  private Ulp() {}

  /**
   * The distance from the true value, in spacings of the format at that value. Infinity is one step
   * past the largest number. The error is infinite for a wrong sign, that of a zero included, and
   * unless a true NaN, infinity or zero is matched exactly.
   */
  public static double error(Format format, float actual, double exact) {
    if (Double.isNaN(exact) || Float.isNaN(actual)) {
      return Double.isNaN(exact) == Float.isNaN(actual) ? 0 : Double.POSITIVE_INFINITY;
    }
    if ((Double.doubleToRawLongBits(exact) ^ Float.floatToRawIntBits(actual)) < 0) {
      return Double.POSITIVE_INFINITY;
    }
    double got = Math.abs(actual);
    double wanted = Math.abs(exact);
    double overflow = format == Format.F16 ? 0x1p16 : 0x1p128;
    if (wanted >= overflow || wanted == 0) {
      return got == (wanted == 0 ? 0 : Double.POSITIVE_INFINITY) ? 0 : Double.POSITIVE_INFINITY;
    }
    if (got > overflow) got = overflow;
    // Falling short of a power of two counts in the finer spacing below it.
    long below = Double.doubleToRawLongBits(got - wanted) >> 63;
    double spacing =
        format.ulp(Double.longBitsToDouble(Double.doubleToRawLongBits(wanted) + below));
    return Math.abs(got - wanted) / spacing;
  }
}
