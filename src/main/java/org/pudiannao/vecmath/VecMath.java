package org.pudiannao.vecmath;

import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.function.Acos;
import org.pudiannao.vecmath.function.Asin;
import org.pudiannao.vecmath.function.Atan;
import org.pudiannao.vecmath.function.Fmax;
import org.pudiannao.vecmath.function.Round;
import org.pudiannao.vecmath.function.Sin;
import org.pudiannao.vecmath.function.Tanh;

/**
 * Elementary functions, under 1 ULP from the true value on every input, with C's special values.
 *
 * <p>Each comes three ways, with the same bits: on one float, which kernels may call; on arrays of
 * equal length, where the output may be an input; and as a kernel, for ranges, memory segments,
 * half precision and the simulated chip.
 */
public final class VecMath {
  /** {@link #sin(float)} as a kernel. */
  public static final UnaryKernel SIN = UnaryKernel.deferred(Sin::of);

  /** {@link #asin(float)} as a kernel. */
  public static final UnaryKernel ASIN = UnaryKernel.deferred(Asin::of);

  /** {@link #acos(float)} as a kernel. */
  public static final UnaryKernel ACOS = UnaryKernel.deferred(Acos::of);

  /** {@link #atan(float)} as a kernel. */
  public static final UnaryKernel ATAN = UnaryKernel.deferred(Atan::of);

  /** {@link #tanh(float)} as a kernel. */
  public static final UnaryKernel TANH = UnaryKernel.deferred(Tanh::of);

  /** {@link #round(float)} as a kernel. */
  public static final UnaryKernel ROUND = UnaryKernel.deferred(Round::of);

  /** {@link #fmax(float, float)} as a kernel. */
  public static final BinaryKernel FMAX = BinaryKernel.deferred(Fmax::of);

  private VecMath() {}

  /** The sine of {@code x} radians, for arguments of any size; NaN for ±∞. */
  public static float sin(float x) {
    return Sin.of(x);
  }

  /** {@link #sin(float)} of each element. */
  public static void sin(float[] in, float[] out) {
    SIN.apply(in, out);
  }

  /** The arc sine, in [−π/2, π/2]; NaN beyond ±1. */
  public static float asin(float x) {
    return Asin.of(x);
  }

  /** {@link #asin(float)} of each element. */
  public static void asin(float[] in, float[] out) {
    ASIN.apply(in, out);
  }

  /** The arc cosine, in [0, π]; NaN beyond ±1. */
  public static float acos(float x) {
    return Acos.of(x);
  }

  /** {@link #acos(float)} of each element. */
  public static void acos(float[] in, float[] out) {
    ACOS.apply(in, out);
  }

  /** The arc tangent, in [−π/2, π/2]. */
  public static float atan(float x) {
    return Atan.of(x);
  }

  /** {@link #atan(float)} of each element. */
  public static void atan(float[] in, float[] out) {
    ATAN.apply(in, out);
  }

  /** The hyperbolic tangent, in [−1, 1]. */
  public static float tanh(float x) {
    return Tanh.of(x);
  }

  /** {@link #tanh(float)} of each element. */
  public static void tanh(float[] in, float[] out) {
    TANH.apply(in, out);
  }

  /**
   * The nearest integer, as C's {@code roundf}. Unlike {@link Math#round(float)}, halves go away
   * from zero, and the result is a float with the sign of {@code x}.
   */
  public static float round(float x) {
    return Round.of(x);
  }

  /** {@link #round(float)} of each element. */
  public static void round(float[] in, float[] out) {
    ROUND.apply(in, out);
  }

  /**
   * The larger argument, −0 being below +0. Unlike {@link Math#max(float, float)}, it is NaN only
   * if both are.
   */
  public static float fmax(float x, float y) {
    return Fmax.of(x, y);
  }

  /** {@link #fmax(float, float)} of each pair of elements. */
  public static void fmax(float[] x, float[] y, float[] out) {
    FMAX.apply(x, y, out);
  }
}
