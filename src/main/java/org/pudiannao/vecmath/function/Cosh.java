package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** Hyperbolic cosine, split as {@link Sinh} is: cosh(n·ln 2)·cosh r + sinh(n·ln 2)·sinh r. */
public final class Cosh {
  private Cosh() {}

  public static float of(float x) {
    float a = Math.abs(x);
    if (Bits.exceeds(a, Exp.ORDINARY)) return Sinh.far(a);
    float shifted = Expm1.shifted(a);
    float r = Exp.remainder(a, shifted);
    float rising = Scale.quickly(0.5f, shifted);
    float falling = Scale.quicklyOver(0.5f, shifted);
    float slope = rising - falling;
    float z = Underflow.square(r);
    float curve = fma(rising + falling, Sinh.evenPart(z), slope * r * Sinh.oddPart(z, 1f));
    return rising + fma(slope, r, fma(z, curve, falling));
  }
}
