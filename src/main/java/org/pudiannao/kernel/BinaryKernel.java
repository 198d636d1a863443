package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import org.pudiannao.numeric.Format;

/** A {@link Kernel} of two arguments. Offsets and lengths count elements. */
public final class BinaryKernel extends Kernel {
  private final FloatBinaryOperator function;

  private BinaryKernel(FloatBinaryOperator function) {
    super(function, 2);
    this.function = function;
  }

  /**
   * Makes a kernel of a lambda or a reference to a static method.
   *
   * @throws IllegalArgumentException naming the construct and source line that cannot be vectorised
   */
  public static BinaryKernel of(FloatBinaryOperator function) {
    BinaryKernel kernel = deferred(function);
    kernel.lifted();
    return kernel;
  }

  /** As {@link #of}, but reads the function only when it must: cheap enough for many constants. */
  public static BinaryKernel deferred(FloatBinaryOperator function) {
    return new BinaryKernel(function);
  }

  /** Calls the Java function itself. */
  public float apply(float x, float y) {
    return function.applyAsFloat(x, y);
  }

  /** Sets each {@code out[i]} to the function of {@code x[i]} and {@code y[i]}. */
  public void apply(float[] x, float[] y, float[] out) {
    onFloats(x, y, out);
  }

  /** Works on a range of each array. */
  public void apply(
      float[] x, int xOffset, float[] y, int yOffset, float[] out, int outOffset, int length) {
    onFloats(x, xOffset, y, yOffset, out, outOffset, length);
  }

  /** Works on segments of floats in the platform's byte order, aligned or not. */
  public void apply(MemorySegment x, MemorySegment y, MemorySegment out) {
    onSegments(Format.F32, x, y, out);
  }

  /** Works on a range of each segment. */
  public void apply(
      MemorySegment x,
      long xOffset,
      MemorySegment y,
      long yOffset,
      MemorySegment out,
      long outOffset,
      long length) {
    apply(floats(x, xOffset, length), floats(y, yOffset, length), floats(out, outOffset, length));
  }

  /** Works on IEEE half-precision bits: computes in float and rounds once. */
  public void applyF16(short[] x, short[] y, short[] out) {
    onHalves(Format.F16, x, y, out);
  }

  /** Works on bfloat16 bits: computes in float and rounds once. */
  public void applyBf16(short[] x, short[] y, short[] out) {
    onHalves(Format.BF16, x, y, out);
  }

  @Override
  float call(float x, float y) {
    return apply(x, y);
  }
}
