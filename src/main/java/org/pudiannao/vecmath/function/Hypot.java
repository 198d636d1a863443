package org.pudiannao.vecmath.function;

import static org.pudiannao.numeric.Fma.fma;

/**
 * √(x² + y²). Where the two are within a factor of two, the sum is taken as 2|xy| + (|x| − |y|)²,
 * so that the term that is rounded first is at most a fifth of it.
 */
public final class Hypot {
  private Hypot() {}

  public static float of(float x, float y) {
    float small = Bits.least(Math.abs(x), Math.abs(y));
    float large = Bits.most(Math.abs(x), Math.abs(y));
    boolean extreme = Bits.isOutside(large, 0x1p-50f, 0x1p63f);
    float scale = large < 1f ? 0x1p100f : 0x1p-100f;
    float root =
        ordinary(
            extreme ? Underflow.product(small, scale) : small,
            extreme ? Underflow.product(large, scale) : large);
    if (!extreme) return root;
    if (Bits.exceeds(large, Float.MAX_VALUE)) {
      return small == Float.POSITIVE_INFINITY ? small : large;
    }
    return Underflow.product(root, large < 1f ? 0x1p-100f : 0x1p100f);
  }

  private static float ordinary(float small, float large) {
    float rest = Bits.least(small, large - small);
    return Sqrt.of(fma(large, Bits.most(large, small + small), Underflow.product(rest, rest)));
  }
}
