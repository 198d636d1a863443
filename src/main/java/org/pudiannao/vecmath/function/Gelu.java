package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** x·Φ(x), where Φ is the normal distribution: max(x, 0) − |x|·erfc(|x| / √2) / 2. */
public final class Gelu {
  private Gelu() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float tail = a > Erfc.VANISHED / Erfc.ROOT_HALF ? 0f : Erfc.raised(a, true);
    // Adding to −0 keeps the sign of what underflows, and +0 − 0 is +0.
    return fma(tail, -Erfc.UNDO_RAISE / 2, x < 0f ? -0f : x);
  }
}
