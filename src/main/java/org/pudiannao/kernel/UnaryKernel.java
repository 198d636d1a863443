package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.Executor;
import org.pudiannao.lift.Link;
import org.pudiannao.numeric.Format;

/** A {@link Kernel} of one argument. Offsets and lengths count elements. */
public final class UnaryKernel extends Kernel {
  private UnaryKernel(Object source) {
    super(source, 1);
  }

  private UnaryKernel(UnaryKernel same, Executor executor) {
    super(same, executor);
  }

  /**
   * Makes a kernel of a lambda or a method reference. Kernels of one lambda share their code, so it
   * is cheap to make one for each set of captured values.
   *
   * @throws IllegalArgumentException naming the construct and source line that cannot be vectorised
   */
  public static UnaryKernel of(FloatUnaryOperator function) {
    UnaryKernel kernel = deferred(function);
    kernel.tiers().bind();
    return kernel;
  }

  /** As {@link #of}, but reads the function only when it must: cheap enough for many constants. */
  public static UnaryKernel deferred(FloatUnaryOperator function) {
    return new UnaryKernel(function);
  }

  /**
   * As {@link #deferred(FloatUnaryOperator)} for a static method of the lookup's class. Even the
   * method reference, a millisecond's work, is made only when needed: for classes that declare
   * dozens.
   */
  public static UnaryKernel deferred(MethodHandles.Lookup owner, String name) {
    return new UnaryKernel(new Link(owner, name, FloatUnaryOperator.class, 1));
  }

  @Override
  public UnaryKernel parallel(Executor executor) {
    return new UnaryKernel(this, executor);
  }

  /** Calls the Java function itself. Another kernel may call this. */
  public float apply(float x) {
    return function().applyAsFloat(x);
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
    onSegments(Format.F32, in, inOffset, in, inOffset, out, outOffset, length);
  }

  /** Works on IEEE half-precision bits: computes in float and rounds once. */
  public void applyF16(short[] in, short[] out) {
    onHalves(Format.F16, in, in, out);
  }

  /** Works on a range of each array of IEEE half-precision bits. */
  public void applyF16(short[] in, int inOffset, short[] out, int outOffset, int length) {
    onHalves(Format.F16, in, inOffset, in, inOffset, out, outOffset, length);
  }

  /** Works on segments of IEEE half-precision bits. */
  public void applyF16(MemorySegment in, MemorySegment out) {
    onSegments(Format.F16, in, in, out);
  }

  /** Works on a range of each segment of IEEE half-precision bits. */
  public void applyF16(
      MemorySegment in, long inOffset, MemorySegment out, long outOffset, long length) {
    onSegments(Format.F16, in, inOffset, in, inOffset, out, outOffset, length);
  }

  /** Works on bfloat16 bits: computes in float and rounds once. */
  public void applyBf16(short[] in, short[] out) {
    onHalves(Format.BF16, in, in, out);
  }

  /** Works on a range of each array of bfloat16 bits. */
  public void applyBf16(short[] in, int inOffset, short[] out, int outOffset, int length) {
    onHalves(Format.BF16, in, inOffset, in, inOffset, out, outOffset, length);
  }

  /** Works on segments of bfloat16 bits. */
  public void applyBf16(MemorySegment in, MemorySegment out) {
    onSegments(Format.BF16, in, in, out);
  }

  /** Works on a range of each segment of bfloat16 bits. */
  public void applyBf16(
      MemorySegment in, long inOffset, MemorySegment out, long outOffset, long length) {
    onSegments(Format.BF16, in, inOffset, in, inOffset, out, outOffset, length);
  }

  @Override
  float call(float x, float y) {
    return apply(x);
  }

  @Override
  void call(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    tiers().scalars().run(function(), x, xAt, out, outAt, length);
  }

  private FloatUnaryOperator function() {
    return (FloatUnaryOperator) tiers().function();
  }
}
