package org.pudiannao.vecmath;

import java.lang.invoke.MethodHandles;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.function.Acos;
import org.pudiannao.vecmath.function.Acosh;
import org.pudiannao.vecmath.function.Asin;
import org.pudiannao.vecmath.function.Asinh;
import org.pudiannao.vecmath.function.Atan;
import org.pudiannao.vecmath.function.Atan2;
import org.pudiannao.vecmath.function.Atanh;
import org.pudiannao.vecmath.function.Cbrt;
import org.pudiannao.vecmath.function.Ceil;
import org.pudiannao.vecmath.function.Cos;
import org.pudiannao.vecmath.function.Cosh;
import org.pudiannao.vecmath.function.Erf;
import org.pudiannao.vecmath.function.Erfc;
import org.pudiannao.vecmath.function.Exp;
import org.pudiannao.vecmath.function.Exp10;
import org.pudiannao.vecmath.function.Exp2;
import org.pudiannao.vecmath.function.Expm1;
import org.pudiannao.vecmath.function.Floor;
import org.pudiannao.vecmath.function.Fmax;
import org.pudiannao.vecmath.function.Fmin;
import org.pudiannao.vecmath.function.Gelu;
import org.pudiannao.vecmath.function.Hypot;
import org.pudiannao.vecmath.function.Log;
import org.pudiannao.vecmath.function.Log10;
import org.pudiannao.vecmath.function.Log1p;
import org.pudiannao.vecmath.function.Log2;
import org.pudiannao.vecmath.function.Pow;
import org.pudiannao.vecmath.function.Relu;
import org.pudiannao.vecmath.function.Rint;
import org.pudiannao.vecmath.function.Round;
import org.pudiannao.vecmath.function.Rsqrt;
import org.pudiannao.vecmath.function.Sigmoid;
import org.pudiannao.vecmath.function.Sin;
import org.pudiannao.vecmath.function.Sinh;
import org.pudiannao.vecmath.function.Softplus;
import org.pudiannao.vecmath.function.Sqrt;
import org.pudiannao.vecmath.function.Tan;
import org.pudiannao.vecmath.function.Tanh;
import org.pudiannao.vecmath.function.Trunc;

/**
 * Elementary functions, under 1 ULP from the true value on every input, so that a result which a
 * float can hold is exact. Three activations may reach 2 ULP, and say so. Special values and signs
 * of zero are those of C's Annex F; a method says where {@link Math} differs. A signalling NaN
 * counts as any other.
 *
 * <p>Each comes three ways, with the same bits: on one float, which kernels may call; on arrays of
 * equal length, where the output may be an input; and as a kernel, for ranges, memory segments,
 * half precision and the simulated chip.
 */
public final class VecMath {
  /** A kernel links its method by name when first used: 39 method references would take 35 ms. */
  private static final MethodHandles.Lookup HERE = MethodHandles.lookup();

  /** {@link #sin(float)} as a kernel. */
  public static final UnaryKernel SIN = UnaryKernel.deferred(HERE, "sin");

  /** {@link #cos(float)} as a kernel. */
  public static final UnaryKernel COS = UnaryKernel.deferred(HERE, "cos");

  /** {@link #tan(float)} as a kernel. */
  public static final UnaryKernel TAN = UnaryKernel.deferred(HERE, "tan");

  /** {@link #asin(float)} as a kernel. */
  public static final UnaryKernel ASIN = UnaryKernel.deferred(HERE, "asin");

  /** {@link #acos(float)} as a kernel. */
  public static final UnaryKernel ACOS = UnaryKernel.deferred(HERE, "acos");

  /** {@link #atan(float)} as a kernel. */
  public static final UnaryKernel ATAN = UnaryKernel.deferred(HERE, "atan");

  /** {@link #atan2(float, float)} as a kernel. */
  public static final BinaryKernel ATAN2 = BinaryKernel.deferred(HERE, "atan2");

  /** {@link #sinh(float)} as a kernel. */
  public static final UnaryKernel SINH = UnaryKernel.deferred(HERE, "sinh");

  /** {@link #cosh(float)} as a kernel. */
  public static final UnaryKernel COSH = UnaryKernel.deferred(HERE, "cosh");

  /** {@link #tanh(float)} as a kernel. */
  public static final UnaryKernel TANH = UnaryKernel.deferred(HERE, "tanh");

  /** {@link #asinh(float)} as a kernel. */
  public static final UnaryKernel ASINH = UnaryKernel.deferred(HERE, "asinh");

  /** {@link #acosh(float)} as a kernel. */
  public static final UnaryKernel ACOSH = UnaryKernel.deferred(HERE, "acosh");

  /** {@link #atanh(float)} as a kernel. */
  public static final UnaryKernel ATANH = UnaryKernel.deferred(HERE, "atanh");

  /** {@link #exp(float)} as a kernel. */
  public static final UnaryKernel EXP = UnaryKernel.deferred(HERE, "exp");

  /** {@link #exp2(float)} as a kernel. */
  public static final UnaryKernel EXP2 = UnaryKernel.deferred(HERE, "exp2");

  /** {@link #exp10(float)} as a kernel. */
  public static final UnaryKernel EXP10 = UnaryKernel.deferred(HERE, "exp10");

  /** {@link #expm1(float)} as a kernel. */
  public static final UnaryKernel EXPM1 = UnaryKernel.deferred(HERE, "expm1");

  /** {@link #log(float)} as a kernel. */
  public static final UnaryKernel LOG = UnaryKernel.deferred(HERE, "log");

  /** {@link #log2(float)} as a kernel. */
  public static final UnaryKernel LOG2 = UnaryKernel.deferred(HERE, "log2");

  /** {@link #log10(float)} as a kernel. */
  public static final UnaryKernel LOG10 = UnaryKernel.deferred(HERE, "log10");

  /** {@link #log1p(float)} as a kernel. */
  public static final UnaryKernel LOG1P = UnaryKernel.deferred(HERE, "log1p");

  /** {@link #pow(float, float)} as a kernel. */
  public static final BinaryKernel POW = BinaryKernel.deferred(HERE, "pow");

  /** {@link #cbrt(float)} as a kernel. */
  public static final UnaryKernel CBRT = UnaryKernel.deferred(HERE, "cbrt");

  /** {@link #hypot(float, float)} as a kernel. */
  public static final BinaryKernel HYPOT = BinaryKernel.deferred(HERE, "hypot");

  /** {@link #sqrt(float)} as a kernel. */
  public static final UnaryKernel SQRT = UnaryKernel.deferred(HERE, "sqrt");

  /** {@link #rsqrt(float)} as a kernel. */
  public static final UnaryKernel RSQRT = UnaryKernel.deferred(HERE, "rsqrt");

  /** {@link #erf(float)} as a kernel. */
  public static final UnaryKernel ERF = UnaryKernel.deferred(HERE, "erf");

  /** {@link #erfc(float)} as a kernel. */
  public static final UnaryKernel ERFC = UnaryKernel.deferred(HERE, "erfc");

  /** {@link #round(float)} as a kernel. */
  public static final UnaryKernel ROUND = UnaryKernel.deferred(HERE, "round");

  /** {@link #rint(float)} as a kernel. */
  public static final UnaryKernel RINT = UnaryKernel.deferred(HERE, "rint");

  /** {@link #floor(float)} as a kernel. */
  public static final UnaryKernel FLOOR = UnaryKernel.deferred(HERE, "floor");

  /** {@link #ceil(float)} as a kernel. */
  public static final UnaryKernel CEIL = UnaryKernel.deferred(HERE, "ceil");

  /** {@link #trunc(float)} as a kernel. */
  public static final UnaryKernel TRUNC = UnaryKernel.deferred(HERE, "trunc");

  /** {@link #fmax(float, float)} as a kernel. */
  public static final BinaryKernel FMAX = BinaryKernel.deferred(HERE, "fmax");

  /** {@link #fmin(float, float)} as a kernel. */
  public static final BinaryKernel FMIN = BinaryKernel.deferred(HERE, "fmin");

  /** {@link #relu(float)} as a kernel. */
  public static final UnaryKernel RELU = UnaryKernel.deferred(HERE, "relu");

  /** {@link #sigmoid(float)} as a kernel. */
  public static final UnaryKernel SIGMOID = UnaryKernel.deferred(HERE, "sigmoid");

  /** {@link #gelu(float)} as a kernel. */
  public static final UnaryKernel GELU = UnaryKernel.deferred(HERE, "gelu");

  /** {@link #softplus(float)} as a kernel. */
  public static final UnaryKernel SOFTPLUS = UnaryKernel.deferred(HERE, "softplus");

  private VecMath() {}

  /** The sine of {@code x} radians, for arguments of any size; NaN for ±∞. */
  public static float sin(float x) {
    return Sin.of(x);
  }

  /** {@link #sin(float)} of each element. */
  public static void sin(float[] in, float[] out) {
    SIN.apply(in, out);
  }

  /** The cosine of {@code x} radians, for arguments of any size; NaN for ±∞. */
  public static float cos(float x) {
    return Cos.of(x);
  }

  /** {@link #cos(float)} of each element. */
  public static void cos(float[] in, float[] out) {
    COS.apply(in, out);
  }

  /** The tangent of {@code x} radians, for arguments of any size; NaN for ±∞. */
  public static float tan(float x) {
    return Tan.of(x);
  }

  /** {@link #tan(float)} of each element. */
  public static void tan(float[] in, float[] out) {
    TAN.apply(in, out);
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

  /** The angle of the point (x, y), in [−π, π]. Note that {@code y} comes first. */
  public static float atan2(float y, float x) {
    return Atan2.of(y, x);
  }

  /** {@link #atan2(float, float)} of each pair of elements. */
  public static void atan2(float[] y, float[] x, float[] out) {
    ATAN2.apply(y, x, out);
  }

  /** The hyperbolic sine. */
  public static float sinh(float x) {
    return Sinh.of(x);
  }

  /** {@link #sinh(float)} of each element. */
  public static void sinh(float[] in, float[] out) {
    SINH.apply(in, out);
  }

  /** The hyperbolic cosine. */
  public static float cosh(float x) {
    return Cosh.of(x);
  }

  /** {@link #cosh(float)} of each element. */
  public static void cosh(float[] in, float[] out) {
    COSH.apply(in, out);
  }

  /** The hyperbolic tangent, in [−1, 1]. */
  public static float tanh(float x) {
    return Tanh.of(x);
  }

  /** {@link #tanh(float)} of each element. */
  public static void tanh(float[] in, float[] out) {
    TANH.apply(in, out);
  }

  /** The inverse hyperbolic sine. */
  public static float asinh(float x) {
    return Asinh.of(x);
  }

  /** {@link #asinh(float)} of each element. */
  public static void asinh(float[] in, float[] out) {
    ASINH.apply(in, out);
  }

  /** The inverse hyperbolic cosine; NaN below 1. */
  public static float acosh(float x) {
    return Acosh.of(x);
  }

  /** {@link #acosh(float)} of each element. */
  public static void acosh(float[] in, float[] out) {
    ACOSH.apply(in, out);
  }

  /** The inverse hyperbolic tangent; ±∞ at ±1, and NaN beyond. */
  public static float atanh(float x) {
    return Atanh.of(x);
  }

  /** {@link #atanh(float)} of each element. */
  public static void atanh(float[] in, float[] out) {
    ATANH.apply(in, out);
  }

  /** e to the power {@code x}. */
  public static float exp(float x) {
    return Exp.of(x);
  }

  /** {@link #exp(float)} of each element. */
  public static void exp(float[] in, float[] out) {
    EXP.apply(in, out);
  }

  /** 2 to the power {@code x}. */
  public static float exp2(float x) {
    return Exp2.of(x);
  }

  /** {@link #exp2(float)} of each element. */
  public static void exp2(float[] in, float[] out) {
    EXP2.apply(in, out);
  }

  /** 10 to the power {@code x}. */
  public static float exp10(float x) {
    return Exp10.of(x);
  }

  /** {@link #exp10(float)} of each element. */
  public static void exp10(float[] in, float[] out) {
    EXP10.apply(in, out);
  }

  /** eˣ − 1, accurate near 0 too. */
  public static float expm1(float x) {
    return Expm1.of(x);
  }

  /** {@link #expm1(float)} of each element. */
  public static void expm1(float[] in, float[] out) {
    EXPM1.apply(in, out);
  }

  /** The natural logarithm; −∞ at ±0, and NaN below. */
  public static float log(float x) {
    return Log.of(x);
  }

  /** {@link #log(float)} of each element. */
  public static void log(float[] in, float[] out) {
    LOG.apply(in, out);
  }

  /** The logarithm to base 2; −∞ at ±0, and NaN below. */
  public static float log2(float x) {
    return Log2.of(x);
  }

  /** {@link #log2(float)} of each element. */
  public static void log2(float[] in, float[] out) {
    LOG2.apply(in, out);
  }

  /** The logarithm to base 10; −∞ at ±0, and NaN below. */
  public static float log10(float x) {
    return Log10.of(x);
  }

  /** {@link #log10(float)} of each element. */
  public static void log10(float[] in, float[] out) {
    LOG10.apply(in, out);
  }

  /** log(1 + x), accurate near 0 too; −∞ at −1, and NaN below. */
  public static float log1p(float x) {
    return Log1p.of(x);
  }

  /** {@link #log1p(float)} of each element. */
  public static void log1p(float[] in, float[] out) {
    LOG1P.apply(in, out);
  }

  /**
   * {@code x} to the power {@code y}; NaN for a finite negative {@code x} unless {@code y} is
   * whole. Unlike {@link Math#pow}, it is 1 for {@code pow(1, y)} even if {@code y} is NaN, and for
   * {@code pow(±1, ±∞)}.
   */
  public static float pow(float x, float y) {
    return Pow.of(x, y);
  }

  /** {@link #pow(float, float)} of each pair of elements. */
  public static void pow(float[] x, float[] y, float[] out) {
    POW.apply(x, y, out);
  }

  /** The cube root, with the sign of {@code x}. */
  public static float cbrt(float x) {
    return Cbrt.of(x);
  }

  /** {@link #cbrt(float)} of each element. */
  public static void cbrt(float[] in, float[] out) {
    CBRT.apply(in, out);
  }

  /**
   * √(x² + y²), with no overflow or underflow on the way; ∞ if either is infinite, even if the
   * other is NaN.
   */
  public static float hypot(float x, float y) {
    return Hypot.of(x, y);
  }

  /** {@link #hypot(float, float)} of each pair of elements. */
  public static void hypot(float[] x, float[] y, float[] out) {
    HYPOT.apply(x, y, out);
  }

  /** The square root, correctly rounded; −0 for −0, and NaN below. */
  public static float sqrt(float x) {
    return Sqrt.of(x);
  }

  /** {@link #sqrt(float)} of each element. */
  public static void sqrt(float[] in, float[] out) {
    SQRT.apply(in, out);
  }

  /** 1 / √x; ±∞ at ±0, and NaN below. */
  public static float rsqrt(float x) {
    return Rsqrt.of(x);
  }

  /** {@link #rsqrt(float)} of each element. */
  public static void rsqrt(float[] in, float[] out) {
    RSQRT.apply(in, out);
  }

  /** The error function, in [−1, 1]. */
  public static float erf(float x) {
    return Erf.of(x);
  }

  /** {@link #erf(float)} of each element. */
  public static void erf(float[] in, float[] out) {
    ERF.apply(in, out);
  }

  /** 1 − erf x, accurate in its tail too; in [0, 2]. */
  public static float erfc(float x) {
    return Erfc.of(x);
  }

  /** {@link #erfc(float)} of each element. */
  public static void erfc(float[] in, float[] out) {
    ERFC.apply(in, out);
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

  /** The nearest integer, halves to even. */
  public static float rint(float x) {
    return Rint.of(x);
  }

  /** {@link #rint(float)} of each element. */
  public static void rint(float[] in, float[] out) {
    RINT.apply(in, out);
  }

  /** The largest integer that is not above {@code x}. */
  public static float floor(float x) {
    return Floor.of(x);
  }

  /** {@link #floor(float)} of each element. */
  public static void floor(float[] in, float[] out) {
    FLOOR.apply(in, out);
  }

  /** The least integer that is not below {@code x}. */
  public static float ceil(float x) {
    return Ceil.of(x);
  }

  /** {@link #ceil(float)} of each element. */
  public static void ceil(float[] in, float[] out) {
    CEIL.apply(in, out);
  }

  /** The nearest integer toward zero. */
  public static float trunc(float x) {
    return Trunc.of(x);
  }

  /** {@link #trunc(float)} of each element. */
  public static void trunc(float[] in, float[] out) {
    TRUNC.apply(in, out);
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

  /**
   * The smaller argument, −0 being below +0. Unlike {@link Math#min(float, float)}, it is NaN only
   * if both are.
   */
  public static float fmin(float x, float y) {
    return Fmin.of(x, y);
  }

  /** {@link #fmin(float, float)} of each pair of elements. */
  public static void fmin(float[] x, float[] y, float[] out) {
    FMIN.apply(x, y, out);
  }

  /** {@code x} if it is positive or NaN, or else +0. */
  public static float relu(float x) {
    return Relu.of(x);
  }

  /** {@link #relu(float)} of each element. */
  public static void relu(float[] in, float[] out) {
    RELU.apply(in, out);
  }

  /** 1 / (1 + e⁻ˣ), in [0, 1], within 2 ULP. */
  public static float sigmoid(float x) {
    return Sigmoid.of(x);
  }

  /** {@link #sigmoid(float)} of each element. */
  public static void sigmoid(float[] in, float[] out) {
    SIGMOID.apply(in, out);
  }

  /**
   * x·Φ(x) with the exact normal distribution Φ, not the tanh approximation, within 2 ULP; −0 at
   * −∞.
   */
  public static float gelu(float x) {
    return Gelu.of(x);
  }

  /** {@link #gelu(float)} of each element. */
  public static void gelu(float[] in, float[] out) {
    GELU.apply(in, out);
  }

  /** log(1 + eˣ), within 2 ULP; 0 at −∞. */
  public static float softplus(float x) {
    return Softplus.of(x);
  }

  /** {@link #softplus(float)} of each element. */
  public static void softplus(float[] in, float[] out) {
    SOFTPLUS.apply(in, out);
  }
}
