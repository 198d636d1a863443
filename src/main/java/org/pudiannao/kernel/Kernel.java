package org.pudiannao.kernel;

import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Lifted;
import org.pudiannao.lift.Lifter;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operands;
import org.pudiannao.numeric.Stager;

/**
 * A Java function applied to each element of arrays or memory segments, with the bits that calling
 * it in a loop would give (any NaN standing for any other). Kernels are thread-safe.
 *
 * <p>The output may be an input. Different lengths, or an output that partly overlaps an input,
 * cause an {@link IllegalArgumentException} before anything is written.
 */
public abstract sealed class Kernel permits UnaryKernel, BinaryKernel {
  private static final int TILE = 1024;

  private final int arity;
  private final Tiers tiers;

  Kernel(Serializable function, int arity) {
    Objects.requireNonNull(function, "function");
    this.arity = arity;
    this.tiers = new Tiers(() -> Lifter.lift(function, arity));
  }

  /**
   * Returns once the vector tier is running. This is optional: a kernel that is used much warms
   * itself up in the background, and runs its Java method until then.
   *
   * @return false if this JVM can only run the Java method; the log then says why
   */
  public final boolean warmUp() {
    return tiers.warmUp();
  }

  /** The function as a graph, for the chip's compiler. Not part of the API. */
  @SuppressWarnings("exports")
  public final Lifted lifted() {
    return tiers.lifted();
  }

  /** Calls the Java method. Here and below, a unary kernel is given {@code x} as {@code y} too. */
  abstract float call(float x, float y);

  final void onFloats(float[] x, float[] y, float[] out) {
    int count = Operands.count(x.length, y.length, out.length);
    compute(tiers.loopFor(count), x, 0, y, 0, out, 0, count);
  }

  final void onFloats(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    Objects.checkFromIndexSize(xAt, length, x.length);
    Objects.checkFromIndexSize(yAt, length, y.length);
    Objects.checkFromIndexSize(outAt, length, out.length);
    Operands.checkApart(x, xAt, out, outAt, length);
    Operands.checkApart(y, yAt, out, outAt, length);
    compute(tiers.loopFor(length), x, xAt, y, yAt, out, outAt, length);
  }

  final void onHalves(Format format, short[] x, short[] y, short[] out) {
    onSegments(
        format, MemorySegment.ofArray(x), MemorySegment.ofArray(y), MemorySegment.ofArray(out));
  }

  final void onSegments(Format format, MemorySegment x, MemorySegment y, MemorySegment out) {
    long count = Operands.count(format, x, y, out);
    float[] first = new float[(int) Math.min(count, TILE)];
    float[] second = arity == 1 ? first : new float[first.length];
    Stager stager = new Stager(format, first.length);
    VectorLoop loop = tiers.loopFor(count);
    for (long at = 0; at < count; at += TILE) {
      int length = (int) Math.min(count - at, TILE);
      long offset = at * format.bytes();
      stager.read(x, offset, first, length);
      if (arity == 2) stager.read(y, offset, second, length);
      compute(loop, first, 0, second, 0, first, 0, length);
      stager.write(first, out, offset, length);
    }
  }

  static MemorySegment floats(MemorySegment segment, long offset, long length) {
    Objects.checkFromIndexSize(offset, length, segment.byteSize() / Float.BYTES);
    return segment.asSlice(offset * Float.BYTES, length * Float.BYTES);
  }

  /** The Java method finishes what the vector loop leaves: the tail, or an element that throws. */
  private void compute(
      @Nullable VectorLoop loop,
      float[] x,
      int xAt,
      float[] y,
      int yAt,
      float[] out,
      int outAt,
      int length) {
    int done = loop == null ? 0 : VectorLoop.done(loop.run(x, xAt, y, yAt, out, outAt, length));
    for (int i = done; i < length; i++) {
      out[outAt + i] = call(x[xAt + i], y[yAt + i]);
    }
  }
}
