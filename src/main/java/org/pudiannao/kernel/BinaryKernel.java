package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.Executor;
import org.pudiannao.lift.Link;
import org.pudiannao.numeric.Format;

/** A {@link Kernel} of two arguments. Offsets and lengths count elements. */
public final class BinaryKernel extends Kernel {
  private BinaryKernel(Object source) {
    super(source, 2);
  }

  private BinaryKernel(BinaryKernel same, Executor executor) {
    super(same, executor);
  }

  /**
   * Makes a kernel of a lambda or a method reference. Kernels of one lambda share their code, so it
   * is cheap to make one for each set of captured values.
   *
   * @throws IllegalArgumentException naming the construct and source line that cannot be vectorised
   */
  public static BinaryKernel of(FloatBinaryOperator function) {
    BinaryKernel kernel = deferred(function);
    kernel.tiers().bind();
    return kernel;
  }

  /** As {@link #of}, but reads the function only when it must: cheap enough for many constants. */
  public static BinaryKernel deferred(FloatBinaryOperator function) {
    return new BinaryKernel(function);
  }

  /**
   * As {@link #deferred(FloatBinaryOperator)} for a static method of the lookup's class. Even the
   * method reference, a millisecond's work, is made only when needed: for classes that declare
   * dozens.
   */
  public static BinaryKernel deferred(MethodHandles.Lookup owner, String name) {
    return new BinaryKernel(new Link(owner, name, FloatBinaryOperator.class, 2));
  }

  @Override
  public BinaryKernel parallel(Executor executor) {
    return new BinaryKernel(this, executor);
  }

  /** Calls the Java function itself. Another kernel may call this. */
  public float apply(float x, float y) {
    return function().applyAsFloat(x, y);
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
    onSegments(Format.F32, x, xOffset, y, yOffset, out, outOffset, length);
  }

  /** Works on IEEE half-precision bits: computes in float and rounds once. */
  public void applyF16(short[] x, short[] y, short[] out) {
    onHalves(Format.F16, x, y, out);
  }

  /** Works on a range of each array of IEEE half-precision bits. */
  public void applyF16(
      short[] x, int xOffset, short[] y, int yOffset, short[] out, int outOffset, int length) {
    onHalves(Format.F16, x, xOffset, y, yOffset, out, outOffset, length);
  }

  /** Works on segments of IEEE half-precision bits. */
  public void applyF16(MemorySegment x, MemorySegment y, MemorySegment out) {
    onSegments(Format.F16, x, y, out);
  }

  /** Works on a range of each segment of IEEE half-precision bits. */
  public void applyF16(
      MemorySegment x,
      long xOffset,
      MemorySegment y,
      long yOffset,
      MemorySegment out,
      long outOffset,
      long length) {
    onSegments(Format.F16, x, xOffset, y, yOffset, out, outOffset, length);
  }

  /** Works on bfloat16 bits: computes in float and rounds once. */
  public void applyBf16(short[] x, short[] y, short[] out) {
    onHalves(Format.BF16, x, y, out);
  }

  /** Works on a range of each array of bfloat16 bits. */
  public void applyBf16(
      short[] x, int xOffset, short[] y, int yOffset, short[] out, int outOffset, int length) {
    onHalves(Format.BF16, x, xOffset, y, yOffset, out, outOffset, length);
  }

  /** Works on segments of bfloat16 bits. */
  public void applyBf16(MemorySegment x, MemorySegment y, MemorySegment out) {
    onSegments(Format.BF16, x, y, out);
  }

  /** Works on a range of each segment of bfloat16 bits. */
  public void applyBf16(
      MemorySegment x,
      long xOffset,
      MemorySegment y,
      long yOffset,
      MemorySegment out,
      long outOffset,
      long length) {
    onSegments(Format.BF16, x, xOffset, y, yOffset, out, outOffset, length);
  }

  @Override
  float call(float x, float y) {
    return apply(x, y);
  }

  @Override
  void call(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    tiers().scalars().run(function(), x, xAt, y, yAt, out, outAt, length);
  }

  private FloatBinaryOperator function() {
    return (FloatBinaryOperator) tiers().function();
  }
}
