package org.pudiannao.chip;

import static java.lang.foreign.MemorySegment.ofArray;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import org.pudiannao.compile.Compilation;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operands;

/**
 * A simulated chip. It runs one kernel at a time, with the bits that the kernel gives on the host.
 *
 * <p>The output may be an input. Different lengths, or a kernel that does not fit the registers or
 * buffers, cause an {@link IllegalArgumentException} before anything is written. An element on
 * which the Java function would throw ends the run with one, and earlier tiles stay written.
 */
public final class Device implements AutoCloseable {
  private final ChipConfig config;
  private final Engine engine;
  private final Buffer hot;
  private final Buffer cold;
  private final Buffer output;
  private boolean closed;

  private Device(ChipConfig config, Engine engine) {
    this.config = config;
    this.engine = engine;
    this.hot = Buffer.of(config.get(Setting.HOT_BYTES));
    this.cold = Buffer.of(config.get(Setting.COLD_BYTES));
    this.output = Buffer.of(config.get(Setting.OUTPUT_BYTES));
  }

  /** The default chip, on the fast path. */
  public static Device open() {
    return open(ChipConfig.DEFAULT, Engine.FAST);
  }

  /** A chip of the given design. */
  public static Device open(ChipConfig config, Engine engine) {
    return new Device(config, engine);
  }

  /**
   * Compiles the kernel for a run of this many elements; for a long one, that includes bringing the
   * simulation to full speed. This is optional, since every run starts by doing so.
   *
   * @return the engine that will run it
   */
  public synchronized Engine prepare(Kernel kernel, long elements) {
    return loopFor(executable(kernel), elements).isPresent() ? Engine.FAST : Engine.INTERPRETER;
  }

  /** The kernel's program, for the command line's listing. Not part of the API. */
  @SuppressWarnings("exports")
  public synchronized Compilation compile(Kernel kernel) {
    return executable(kernel).compilation();
  }

  /** Sets each {@code out[i]} to the function of {@code in[i]}. */
  public Counters run(UnaryKernel kernel, float[] in, float[] out) {
    return run(kernel, ofArray(in), ofArray(out));
  }

  /** Sets each {@code out[i]} to the function of {@code x[i]} and {@code y[i]}. */
  public Counters run(BinaryKernel kernel, float[] x, float[] y, float[] out) {
    return run(kernel, ofArray(x), ofArray(y), ofArray(out));
  }

  /** Works on segments of floats in the platform's byte order. */
  public Counters run(UnaryKernel kernel, MemorySegment in, MemorySegment out) {
    return launch(kernel, Format.F32, List.of(in), out);
  }

  /** Works on segments of floats in the platform's byte order. */
  public Counters run(BinaryKernel kernel, MemorySegment x, MemorySegment y, MemorySegment out) {
    return launch(kernel, Format.F32, List.of(x, y), out);
  }

  /** Works on IEEE half-precision bits, which the buffers hold as they are. */
  public Counters runF16(UnaryKernel kernel, short[] in, short[] out) {
    return launch(kernel, Format.F16, List.of(ofArray(in)), ofArray(out));
  }

  /** Works on IEEE half-precision bits, which the buffers hold as they are. */
  public Counters runF16(BinaryKernel kernel, short[] x, short[] y, short[] out) {
    return launch(kernel, Format.F16, List.of(ofArray(x), ofArray(y)), ofArray(out));
  }

  private synchronized Counters launch(
      Kernel kernel, Format format, List<MemorySegment> inputs, MemorySegment out) {
    long count = Operands.count(format, inputs.getFirst(), inputs.getLast(), out);
    Executable executable = executable(kernel);
    MemoryMap map = new MemoryMap(hot, cold, output, format, inputs.size());
    Controller controller = new Controller(config, executable, map);
    PeArray array =
        loopFor(executable, count)
            .<PeArray>map(loop -> new FastPath(executable, loop, map, config.peCount()))
            .orElseGet(() -> new Interpreter(executable, map, config.peCount()));
    if (array instanceof FastPath) executable.ran(count);
    return controller.run(array, inputs, out, count);
  }

  private Executable executable(Kernel kernel) {
    if (closed) throw new IllegalStateException("the device is closed");
    return Executable.of(kernel.lifted().graph(), config);
  }

  private Optional<VectorLoop> loopFor(Executable executable, long count) {
    return engine == Engine.FAST ? executable.loopFor(count) : Optional.empty();
  }

  /** Ends the device's use. Closing it again does nothing. */
  @Override
  public synchronized void close() {
    closed = true;
  }
}
