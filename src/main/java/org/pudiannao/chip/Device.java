package org.pudiannao.chip;

import static java.lang.foreign.MemorySegment.ofArray;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;

/**
 * A simulated chip. It runs one program at a time, and a kernel gives the bits that it gives on the
 * host. Call {@code run} and wait, or queue tasks on {@linkplain #newStream streams}. Thread-safe.
 *
 * <p>The output may be an input. Different lengths, or a program that does not fit the registers or
 * buffers, cause an {@link IllegalArgumentException} before anything is written. An element on
 * which the Java function would throw ends the run with one, and earlier results may stay written.
 */
public final class Device implements AutoCloseable {
  private final ChipConfig config;
  private final Engine engine;
  private final Buffers buffers;
  private final Set<DeviceStream> streams = ConcurrentHashMap.newKeySet();
  private final Set<DeviceMemory> allocations = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  private Device(ChipConfig config, Engine engine) {
    this.config = config;
    this.engine = engine;
    this.buffers = Buffers.of(config);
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
  public Engine prepare(Kernel kernel, long elements) {
    return start(ChipProgram.of(kernel), ElementType.F32).prepare(elements);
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
    return launch(kernel, ElementType.F32, List.of(in), out);
  }

  /** Works on segments of floats in the platform's byte order. */
  public Counters run(BinaryKernel kernel, MemorySegment x, MemorySegment y, MemorySegment out) {
    return launch(kernel, ElementType.F32, List.of(x, y), out);
  }

  /** Works on IEEE half-precision bits, which the buffers hold as they are. */
  public Counters runF16(UnaryKernel kernel, short[] in, short[] out) {
    return launch(kernel, ElementType.F16, List.of(ofArray(in)), ofArray(out));
  }

  /** Works on IEEE half-precision bits, which the buffers hold as they are. */
  public Counters runF16(BinaryKernel kernel, short[] x, short[] y, short[] out) {
    return launch(kernel, ElementType.F16, List.of(ofArray(x), ofArray(y)), ofArray(out));
  }

  /** Runs a program of one input. */
  public Counters run(ChipProgram program, float[] in, float[] out) {
    return start(program, ElementType.F32).feed(List.of(ofArray(in)), ofArray(out)).counters();
  }

  /** Runs a program of the functional units on its memories m0, m1 and so on. */
  public MluCounters run(MluProgram program, MemorySegment... memories) {
    return startMlu(new Probe()).execute(program, List.of(memories)).counters();
  }

  /** Starts a run of the functional units. Of all that a probe can record, it has a timeline. */
  public MluRun startMlu(Probe probe) {
    checkOpen();
    return new MluRun(this, probe);
  }

  /** Starts a run, to be fed its elements. */
  public Run start(ChipProgram program, ElementType type) {
    return start(program, type, new Probe());
  }

  /** Likewise, with a probe. */
  public Run start(ChipProgram program, ElementType type, Probe probe) {
    checkOpen();
    return new Run(this, program, type, probe);
  }

  /** Off-chip memory, which lasts until it or the device is closed. */
  public DeviceMemory allocate(ElementType type, long elements) {
    checkOpen();
    DeviceMemory memory = new DeviceMemory(this, type, elements);
    allocations.add(memory);
    return memory;
  }

  /** A queue for transfers and tasks, which lasts until it or the device is closed. */
  public DeviceStream newStream() {
    checkOpen();
    DeviceStream stream = new DeviceStream(this);
    streams.add(stream);
    return stream;
  }

  /** The chip's design. */
  public ChipConfig config() {
    return config;
  }

  /** Waits for its streams, frees its memory and ends its use. Closing it again does nothing. */
  @Override
  public void close() {
    streams.forEach(DeviceStream::close);
    synchronized (this) {
      closed = true;
      allocations.forEach(DeviceMemory::free);
      allocations.clear();
    }
  }

  Engine engine() {
    return engine;
  }

  Buffers buffers() {
    return buffers;
  }

  /** Does the work with the chip to itself. */
  synchronized void exclusively(Runnable work) {
    checkOpen();
    work.run();
  }

  void drain() {
    streams.forEach(DeviceStream::drain);
  }

  void forget(DeviceStream stream) {
    streams.remove(stream);
  }

  void forget(DeviceMemory memory) {
    allocations.remove(memory);
  }

  private Counters launch(
      Kernel kernel, ElementType type, List<MemorySegment> inputs, MemorySegment out) {
    return start(ChipProgram.of(kernel), type).feed(inputs, out).counters();
  }

  private void checkOpen() {
    if (closed) throw new IllegalStateException("the device is closed");
  }
}
