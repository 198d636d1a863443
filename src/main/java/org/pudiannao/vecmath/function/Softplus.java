package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** log(1 + eˣ). With e = exp −|x|, it is max(x, 0) + log(1 + e), found as {@link Log} is. */
public final class Softplus {
  private static final float L3 = 0x1.555502p-1f;
  private static final float L5 = 0x1.99d1cep-2f;
  private static final float L7 = 0x1.1ebff8p-2f;
  private static final float L9 = 0x1.1ecc3cp-2f;

  private Softplus() {}

  public static float of(float x) {
    float e = Exp.of(-Math.abs(x));
    float s = e / (-2f - e);
    float z = Underflow.square(s);
    float p = fma(fma(fma(-L9, z, -L7), z, -L5), z, -L3);
    return Relu.of(x) + fma(s, fma(z, p, e), e);
  }
}
