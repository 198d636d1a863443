package org.pudiannao;

import java.util.SplittableRandom;

/** Seeded inputs that mix ordinary values, random bit patterns and the special ones. */
public final class Inputs {
  private static final float[] SPECIAL = {
    0f,
    -0f,
    1f,
    -1f,
    0.5f,
    -0.5f,
    2f,
    2.5f,
    3f,
    -3f,
    1e10f,
    -1e10f,
    0x1p23f,
    0x1p31f,
    -0x1p31f,
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.MAX_VALUE,
    -Float.MAX_VALUE,
    Float.MIN_VALUE,
    -Float.MIN_VALUE,
    Float.MIN_NORMAL
  };

  private Inputs() {}

  /** The first half is ordinary, so that some vectors skip the rare branches. */
  public static float[] mixed(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] =
          switch (random.nextInt(i < count / 2 ? 2 : 4)) {
            case 0 -> random.nextFloat(-1, 1);
            case 1 -> random.nextFloat(-10, 10);
            case 2 -> Float.intBitsToFloat(random.nextInt());
            default -> SPECIAL[random.nextInt(SPECIAL.length)];
          };
    }
    return values;
  }

  public static short[] allHalves() {
    short[] halves = new short[1 << 16];
    for (int i = 0; i < halves.length; i++) halves[i] = (short) i;
    return halves;
  }
}
