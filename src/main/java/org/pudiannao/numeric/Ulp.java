package org.pudiannao.numeric;

/** Error in units in the last place. */
public final class Ulp {
  private Ulp() {}

  /**
   * The distance from the true value, in spacings of the format at that value. It is infinite
   * unless a true NaN, infinity or zero is matched exactly, sign included.
   */
  public static double error(Format format, float actual, double exact) {
    if (!Double.isFinite(exact) || exact == 0 || Float.isNaN(actual)) {
      return Double.compare(actual, exact) == 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    return Math.abs(actual - exact) / format.ulp(exact);
  }
}
