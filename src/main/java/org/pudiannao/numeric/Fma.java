package org.pudiannao.numeric;

/** {@link Math#fma(float, float, float)}, without its microseconds on a JVM that has no unit. */
public final class Fma {
  /** A double with any of these bits set is neither a float nor halfway between two. */
  private static final long BELOW_HALF_ULP = (1L << 28) - 1;

  private static final boolean IN_HARDWARE = keepsPayload();

  private Fma() {}

  /** {@code a * b + c}, rounded once. */
  public static float fma(float a, float b, float c) {
    return IN_HARDWARE ? Math.fma(a, b, c) : emulate(a, b, c);
  }

  /** Whether {@code Math.fma} is an instruction here. */
  public static boolean isInHardware() {
    return IN_HARDWARE;
  }

  /**
   * The instruction passes a NaN's payload on, and the JDK's software does not. Reading the JVM's
   * flags would take tens of milliseconds, and a wrong answer here costs only speed.
   */
  private static boolean keepsPayload() {
    int marked = 0x7fc0_0123;
    return Float.floatToRawIntBits(Math.fma(Float.intBitsToFloat(marked), 1f, 1f)) == marked;
  }

  /** The product is exact in double, and rounding the sum twice is harmless except at a tie. */
  static float emulate(float a, float b, float c) {
    double product = (double) a * b;
    double sum = product + c;
    boolean clear = (Double.doubleToRawLongBits(sum) & BELOW_HALF_ULP) != 0;
    return (float) (clear ? sum : towardExact(product, c, sum));
  }

  /** Moves an inexact sum one step toward the true one, by Knuth's two-sum: rounding to odd. */
  private static double towardExact(double a, double b, double sum) {
    double part = sum - a;
    double error = (a - (sum - part)) + (b - part);
    return error > 0 ? Math.nextUp(sum) : error < 0 ? Math.nextDown(sum) : sum;
  }
}
