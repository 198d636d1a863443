package org.pudiannao.kernel;

import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Lifted;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operand;
import org.pudiannao.numeric.Operands;

/**
 * A Java function applied to each element of arrays or memory segments, with the bits that calling
 * it in a loop would give (any NaN standing for any other). Kernels are thread-safe.
 *
 * <p>The output may be an input. Different lengths, or an output that partly overlaps an input,
 * cause an {@link IllegalArgumentException} before anything is written.
 */
public abstract sealed class Kernel permits UnaryKernel, BinaryKernel {
  private final int arity;
  private final Tiers tiers;
  private final @Nullable Executor executor;

  Kernel(Object function, int arity) {
    this.arity = arity;
    this.tiers = new Tiers(Objects.requireNonNull(function, "function"), arity);
    this.executor = null;
  }

  Kernel(Kernel same, Executor executor) {
    this.arity = same.arity;
    this.tiers = same.tiers;
    this.executor = Objects.requireNonNull(executor, "executor");
  }

  /**
   * The same kernel, sharing long calls between the calling thread and the executor's, one for each
   * processor at most. A call still returns only when all is written. The executor may be busy, or
   * be the one that runs the caller; a confined segment stays with the calling thread.
   */
  public abstract Kernel parallel(Executor executor);

  /**
   * Returns once the vector tier is running, for arrays and for whatever else has been used. This
   * is optional: a kernel warms itself up in the background, and runs its Java method until then.
   *
   * @return false if this JVM can only run the Java method; the log then says why
   */
  public final boolean warmUp() {
    if (Bf16Tier.SHARED.demand() > 0) Bf16Tier.SHARED.complete();
    return tiers.warmUp();
  }

  /** The function as a graph with no parameters, for the chip's compiler. Not part of the API. */
  @SuppressWarnings("exports")
  public final Lifted lifted() {
    return tiers.lifted();
  }

  /** The function as a graph and its parameters. Not part of the API. */
  public final Bound bound() {
    Binding binding = tiers.bind();
    return new Bound(binding.variant().lifted(), binding.parameters().clone());
  }

  final int arity() {
    return arity;
  }

  final Tiers tiers() {
    return tiers;
  }

  /** Calls the Java method. Here and below, a unary kernel is given {@code x} as {@code y} too. */
  abstract float call(float x, float y);

  abstract void call(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length);

  final void onFloats(float[] x, float[] y, float[] out) {
    int length = Operands.count(x.length, y.length, out.length);
    if (length == 1) out[0] = call(x[0], y[0]);
    else run(x, 0, y, 0, out, 0, length);
  }

  final void onFloats(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    Objects.checkFromIndexSize(outAt, length, out.length);
    Operands.checkInput(x, x.length, xAt, out, outAt, length);
    Operands.checkInput(y, y.length, yAt, out, outAt, length);
    if (length == 1) out[outAt] = call(x[xAt], y[yAt]);
    else run(x, xAt, y, yAt, out, outAt, length);
  }

  final void onHalves(Format format, short[] x, short[] y, short[] out) {
    run(format, x, 0, y, 0, out, 0, Operands.count(x.length, y.length, out.length));
  }

  final void onHalves(
      Format format, short[] x, int xAt, short[] y, int yAt, short[] out, int outAt, int length) {
    Objects.checkFromIndexSize(outAt, length, out.length);
    Operands.checkInput(x, x.length, xAt, out, outAt, length);
    Operands.checkInput(y, y.length, yAt, out, outAt, length);
    run(format, x, xAt, y, yAt, out, outAt, length);
  }

  final void onSegments(Format format, MemorySegment x, MemorySegment y, MemorySegment out) {
    long count = Operands.count(format, x, y, out);
    run(Operand.of(format, x), Operand.of(format, y), Operand.of(format, out), count);
  }

  final void onSegments(
      Format format,
      MemorySegment x,
      long xAt,
      MemorySegment y,
      long yAt,
      MemorySegment out,
      long outAt,
      long length) {
    onSegments(
        format,
        range(format, x, xAt, length),
        range(format, y, yAt, length),
        range(format, out, outAt, length));
  }

  private static MemorySegment range(Format format, MemorySegment segment, long at, long length) {
    Objects.checkFromIndexSize(at, length, segment.byteSize() / format.bytes());
    return segment.asSlice(at * format.bytes(), length * format.bytes());
  }

  private void run(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int length) {
    if (length > Pass.CHUNK) run(Format.F32, x, xAt, y, yAt, out, outAt, length);
    else compute(tiers.loopFor(false, length, length, out), x, xAt, y, yAt, out, outAt, length);
  }

  private void run(
      Format format, Object x, int xAt, Object y, int yAt, Object out, int outAt, int length) {
    run(
        new Operand(format, x, xAt),
        new Operand(format, y, yAt),
        new Operand(format, out, outAt),
        length);
  }

  private void run(Operand x, Operand y, Operand out, long count) {
    Pass pass = new Pass(this, x, y, out, count);
    if (executor != null && pass.chunks() > 1 && !tiers.mayRead(out.memory())) {
      Crew.share(pass, executor);
    } else {
      for (long chunk = 0; chunk < pass.chunks(); chunk++) pass.run(chunk);
    }
  }

  /**
   * The Java method finishes what the vector loop leaves: a short tail, or an element that throws.
   */
  final void compute(
      @Nullable VectorLoop loop,
      float[] x,
      int xAt,
      float[] y,
      int yAt,
      float[] out,
      int outAt,
      int length) {
    int done = loop == null ? 0 : loop.runAll(x, xAt, y, yAt, out, outAt, length);
    if (done < length) call(x, xAt + done, y, yAt + done, out, outAt + done, length - done);
  }
}
