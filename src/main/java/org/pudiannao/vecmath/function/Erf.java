package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/** The error function. Below 1, x + x·S(x²); beyond, 1 − R(|x| − 1)², R being the root of erfc. */
public final class Erf {
  /** From here on the result rounds to 1. */
  private static final float SATURATED = 4f;

  private static final float S1 = 0x1.06eba8p-3f;
  private static final float S3 = -0x1.81273ep-2f;
  private static final float S5 = 0x1.ce2cf2p-4f;
  private static final float S7 = -0x1.b7f88cp-6f;
  private static final float S9 = 0x1.540172p-8f;
  private static final float S11 = -0x1.a3d812p-11f;
  private static final float S13 = 0x1.4917a4p-14f;

  private static final float R0 = 0x1.9620d6p-2f;
  private static final float R1 = -0x1.0bf07ep-1f;
  private static final float R2 = 0x1.6ca4a2p-3f;
  private static final float R3 = 0x1.f0a898p-5f;
  private static final float R4 = -0x1.8769bp-5f;
  private static final float R5 = -0x1.7e4c14p-10f;
  private static final float R6 = 0x1.9896ap-8f;
  private static final float R7 = 0x1.66416p-11f;
  private static final float R8 = -0x1.e2b59ep-10f;
  private static final float R9 = 0x1.6edcd8p-11f;
  private static final float R10 = -0x1.eebc28p-14f;
  private static final float R11 = 0x1.07d088p-17f;

  private Erf() {}

  public static float of(float x) {
    float a = Math.abs(x);
    return a >= 1f ? Sign.give(nearOne(a), x) : nearZero(x);
  }

  private static float nearZero(float x) {
    float z = Underflow.square(x);
    float p = fma(fma(fma(fma(fma(S13, z, S11), z, S9), z, S7), z, S5), z, S3);
    return fma(x, fma(p, z, S1), x);
  }

  private static float nearOne(float a) {
    float t = Bits.least(a, SATURATED) - 1f;
    float z = t * t;
    float even = fma(fma(fma(fma(R10, z, R8), z, R6), z, R4), z, R2);
    float odd = fma(fma(fma(fma(R11, z, R9), z, R7), z, R5), z, R3);
    float root = fma(fma(fma(odd, t, even), t, R1), t, R0);
    return fma(-root, root, 1f);
  }
}
