package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import org.pudiannao.numeric.Format;

/** A {@link Kernel} of one argument. Offsets and lengths count elements. */
public final class UnaryKernel extends Kernel {
  private final FloatUnaryOperator function;

  private UnaryKernel(FloatUnaryOperator function) {
    super(function, 1);
    this.function = function;
  }

  /**
   * Makes a kernel of a lambda or a reference to a static method.
   *
   * @throws IllegalArgumentException naming the construct and source line that cannot be vectorised
   */
  public static UnaryKernel of(FloatUnaryOperator function) {
    UnaryKernel kernel = deferred(function);
    kernel.lifted();
    return kernel;
  }

  /** As {@link #of}, but reads the function only when it must: cheap enough for many constants. */
  public static UnaryKernel deferred(FloatUnaryOperator function) {
    return new UnaryKernel(function);
  }

  /** Calls the Java function itself. */
  public float apply(float x) {
    return function.applyAsFloat(x);
  }

  /** Sets each {@code out[i]} to the function of {@code in[i]}. */
  public void apply(float[] in, float[] out) {
    onFloats(in, in, out);
  }

  /** Works on a range of each array. */
  public void apply(float[] in, int inOffset, float[] out, int outOffset, int length) {
    onFloats(in, inOffset, in, inOffset, out, outOffset, length);
  }

  /** Works on segments of floats in the platform's byte order, aligned or not. */
  public void apply(MemorySegment in, MemorySegment out) {
    onSegments(Format.F32, in, in, out);
  }

  /** Works on a range of each segment. */
  public void apply(
      MemorySegment in, long inOffset, MemorySegment out, long outOffset, long length) {
    apply(floats(in, inOffset, length), floats(out, outOffset, length));
  }

  /** Works on IEEE half-precision bits: computes in float and rounds once. */
  public void applyF16(short[] in, short[] out) {
    onHalves(Format.F16, in, in, out);
  }

  /** Works on bfloat16 bits: computes in float and rounds once. */
  public void applyBf16(short[] in, short[] out) {
    onHalves(Format.BF16, in, in, out);
  }

  @Override
  float call(float x, float y) {
    return apply(x);
  }
}
