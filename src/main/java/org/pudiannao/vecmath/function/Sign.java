package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

/** Odd functions work on |x|, and take the sign back at the end. */
final class Sign {
  private Sign() {}

  /** The value, negated if x's sign bit is set: an instruction fewer than {@code copySign}. */
  static float give(float value, float x) {
    return intBitsToFloat(floatToRawIntBits(value) ^ (floatToRawIntBits(x) & Integer.MIN_VALUE));
  }
}
