package org.pudiannao.vecmath.function;

import static java.lang.Float.floatToRawIntBits;
import static org.pudiannao.numeric.Fma.fma;

/**
 * The complementary error function. For a ≥ 0 it is exp(G(a) − a²), where G is smooth enough for a
 * polynomial on each of eight pieces; erfc(−a) is 2 less that.
 */
public final class Erfc {
  /** From here on the result underflows. */
  static final float VANISHED = 10.25f;

  /**
   * G is lowered by this many times ln 2. That keeps G − a² in one binade, and so on a grid from
   * which multiples of ln 2 / 8 subtract exactly.
   */
  private static final int OFFSET = 192;

  /** {@link #raised} is this many doublings up, so that it never underflows. */
  private static final int RAISED = 64;

  static final float UNDO_RAISE = 0x1p-64f;

  private static final float SHIFT = Scale.SHIFT + 8 * (OFFSET + RAISED);
  private static final float LN2_LOW = -0x1.05c61p-29f;

  /** √½ is their sum. */
  static final float ROOT_HALF = 0x1.6a09e6p-1f;

  private static final float ROOT_HALF_LOW = 0x1.9fcef4p-27f;

  /** A point in each piece where G is a float, to nine more bits than a float has. */
  private static final float[] CENTRES = {
    0x1.5bfc82p-22f,
    0x1.835c34p-2f,
    0x1.c79582p-1f,
    0x1.9b8048p0f,
    0x1.4d66fep1f,
    0x1.022f7ep2f,
    0x1.82b7a2p2f,
    0x1.1b32f4p3f
  };

  /** For each piece, the coefficients of G in the distance d from its centre. */
  private static final float[] G0 = {
    -0x1.0a2b24p7f,
    -0x1.0aedb6p7f,
    -0x1.0bb916p7f,
    -0x1.0c8b5ep7f,
    -0x1.0d5ad4p7f,
    -0x1.0e29p7f,
    -0x1.0eeff8p7f,
    -0x1.0fafc8p7f
  };

  private static final float[] G1 = {
    -0x1.20dd72p0f,
    -0x1.c97688p-1f,
    -0x1.59a83ep-1f,
    -0x1.f2471ep-2f,
    -0x1.5d7838p-2f,
    -0x1.e06998p-3f,
    -0x1.4a3afcp-3f,
    -0x1.c918eep-4f
  };
  private static final float[] G2 = {
    0x1.741afep-2f,
    0x1.0d2a52p-2f,
    0x1.5f014ep-3f,
    0x1.974c26p-4f,
    0x1.b0cf88p-5f,
    0x1.acc88ep-6f,
    0x1.9f901cp-7f,
    0x1.932696p-8f
  };
  private static final float[] G3 = {
    -0x1.a56682p-4f,
    -0x1.33160ap-4f,
    -0x1.7ab942p-5f,
    -0x1.7f1b98p-6f,
    -0x1.478732p-7f,
    -0x1.e6e468p-9f,
    -0x1.546054p-10f,
    -0x1.d47484p-12f
  };
  private static final float[] G4 = {
    0x1.5008ep-6f,
    0x1.151e46p-6f,
    0x1.6ddbfep-7f,
    0x1.5fcd3ep-8f,
    0x1.00805ap-9f,
    0x1.29267cp-11f,
    0x1.32219ap-13f,
    0x1.2e89c4p-15f
  };
  private static final float[] G5 = {
    -0x1.2517fep-7f,
    -0x1.c4dcaep-10f,
    -0x1.149b1ep-9f,
    -0x1.25d2fcp-10f,
    -0x1.8a6226p-12f,
    -0x1.71896ep-14f,
    -0x1.1fbb32p-16f,
    -0x1.9d1826p-19f
  };
  private static final float[] G6 = {
    0x1.d63978p-6f,
    -0x1.4c419ap-12f,
    0x1.a8c168p-13f,
    0x1.9d0b3ep-13f,
    0x1.23b056p-14f,
    0x1.d31b9ap-17f,
    0x1.20b4e2p-19f,
    0x1.290f6ep-22f
  };
  private static final float[] G7 = {
    -0x1.42d12ap-5f,
    -0x1.633934p-8f,
    -0x1.93183ap-17f,
    -0x1.2c8e0cp-15f,
    -0x1.60cbe6p-17f,
    -0x1.2417bcp-19f,
    -0x1.0642d8p-22f,
    -0x1.7fe4e4p-26f
  };

  private static final float E2 = 0x1.000004p-1f;
  private static final float E3 = 0x1.556da2p-3f;
  private static final float E4 = 0x1.5533b4p-5f;

  private Erfc() {}

  public static float of(float x) {
    float a = Math.abs(x);
    float tail = a > VANISHED ? 0f : raised(a, false);
    return fma(tail, Sign.give(UNDO_RAISE, x), floatToRawIntBits(x) < 0 ? 2f : 0f);
  }

  /** 2⁶⁴·erfc a; or for {@link Gelu}, 2⁶⁴·a·erfc(a / √2). */
  static float raised(float a, boolean gelu) {
    float k = gelu ? ROOT_HALF : 1f;
    // The pieces are the halves of the binades from 2 to 32.
    int piece = (floatToRawIntBits(fma(a, 2.88f * k, 2.4f)) >> 22) & 7;
    float d = gelu ? fma(a, ROOT_HALF_LOW, fma(a, k, -CENTRES[piece])) : a - CENTRES[piece];
    float z = d * d;
    float p = fma(fma(G7[piece], d, G6[piece]), z, fma(G5[piece], d, G4[piece]));
    p = fma(p, z, fma(G3[piece], d, G2[piece]));

    // high + lost is exactly G0 − (k·a)².
    float factor = gelu ? -0.5f * a : -a;
    float high = fma(a, factor, G0[piece]);
    float lost = fma(a, factor, G0[piece] - high);

    // What is left after n eighths of ln 2 is small, and so is its rounding.
    float shifted = fma(fma(G1[piece], d, high), 8 * Exp.LOG2_E, SHIFT);
    float n = shifted - SHIFT;
    float low = fma(z, p, fma(n, -LN2_LOW / 8, lost));
    float r = fma(G1[piece], d, fma(n, -Log.LN2 / 8, high)) + low;

    int eighths = floatToRawIntBits(shifted);
    float q = fma(r * r, fma(fma(E4, r, E3), r, E2), r + Eighths.low(eighths));
    float power = Eighths.power(eighths);
    if (gelu) power *= a;
    return fma(power, q, power);
  }
}
