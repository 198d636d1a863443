package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** A multiplication that underflows, even in one lane, slows the whole loop about threefold. */
final class Underflow {
  private Underflow() {}

  /** x² for a series, kept above 2⁻⁴⁰: too little to change a sum, and enough to square again. */
  static float square(float x) {
    return fma(x, x, 0x1p-40f);
  }

  /** {@code a * b}, as an fma, which some processors let underflow at no cost. */
  static float product(float a, float b) {
    return fma(a, b, -0f);
  }
}
