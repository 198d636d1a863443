package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A queue of work for a device. Each call checks its arguments and returns at once; the work runs
 * in order, on another thread. Streams keep no order between them. Thread-safe.
 *
 * <p>A failure completes its own future with the cause, fails whatever reads the memory that it was
 * to write, and is thrown by the next {@link #synchronize}. Other work goes on.
 */
public final class DeviceStream implements AutoCloseable {
  private final Device device;
  private final Worker worker = new Worker();
  private final AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();

  DeviceStream(Device device) {
    this.device = device;
  }

  /** Copies the array, as it is now, to memory of f32 elements. */
  public CompletableFuture<DeviceMemory> upload(float[] from, DeviceMemory to) {
    return upload(MemorySegment.ofArray(from.clone()), as(ElementType.F32, to));
  }

  /** Likewise, half-precision bits. */
  public CompletableFuture<DeviceMemory> upload(short[] from, DeviceMemory to) {
    return upload(MemorySegment.ofArray(from.clone()), as(ElementType.F16, to));
  }

  /** Copies a segment that any thread may read. Leave it unchanged until that is done. */
  public CompletableFuture<DeviceMemory> upload(MemorySegment from, DeviceMemory to) {
    checkMatch(from, to);
    return writing(
        List.of(to),
        () -> {
          to.forWriting().copyFrom(from);
          return to;
        });
  }

  /** Runs the task. */
  public CompletableFuture<Counters> launch(Task task) {
    DeviceMemory out = task.output();
    out.checkUsableOn(device);
    task.inputs().forEach(input -> input.checkUsableOn(device));
    return writing(
        List.of(out),
        () -> {
          List<MemorySegment> inputs =
              task.inputs().stream().map(DeviceMemory::forReading).toList();
          Run run = device.start(task.program(), out.type(), task.probe());
          return run.feed(inputs, out.forWriting()).counters();
        });
  }

  /** Runs a program of the functional units on its memories m0, m1 and so on. */
  public CompletableFuture<MluCounters> launch(MluProgram program, DeviceMemory... memories) {
    List<DeviceMemory> all = List.of(memories);
    all.forEach(memory -> memory.checkUsableOn(device));
    program.checkFits(device.config(), all.stream().map(DeviceMemory::forWriting).toList());
    return writing(
        program.outputs().stream().map(all::get).toList(),
        () ->
            device.run(
                program, all.stream().map(DeviceMemory::forReading).toArray(MemorySegment[]::new)));
  }

  /** Copies memory of f32 elements to the array, which the future then gives. */
  public CompletableFuture<float[]> fetch(DeviceMemory from, float[] to) {
    return fetch(as(ElementType.F32, from), MemorySegment.ofArray(to), to);
  }

  /** Likewise, half-precision bits. */
  public CompletableFuture<short[]> fetch(DeviceMemory from, short[] to) {
    return fetch(as(ElementType.F16, from), MemorySegment.ofArray(to), to);
  }

  /** Likewise, to a segment that any thread may write. */
  public CompletableFuture<MemorySegment> fetch(DeviceMemory from, MemorySegment to) {
    return fetch(from, to, to);
  }

  /**
   * Waits for all that it has been given so far.
   *
   * @throws CompletionException with the first failure since the last call as its cause
   */
  public void synchronize() {
    drain();
    Throwable failure = firstFailure.getAndSet(null);
    if (failure != null) throw new CompletionException(failure);
  }

  /** Waits for its work, and takes no more. Failures stay with their futures. */
  @Override
  public void close() {
    worker.close();
    device.forget(this);
  }

  void drain() {
    worker.drain();
  }

  private <T> CompletableFuture<T> fetch(DeviceMemory from, MemorySegment to, T result) {
    checkMatch(to, from);
    return submit(
        () -> {
          to.copyFrom(from.forReading());
          return result;
        });
  }

  private <T> CompletableFuture<T> writing(List<DeviceMemory> memories, Supplier<T> work) {
    return submit(
        () -> {
          try {
            T result = work.get();
            memories.forEach(memory -> memory.written(null));
            return result;
          } catch (RuntimeException | Error e) {
            memories.forEach(memory -> memory.written(e));
            throw e;
          }
        });
  }

  private <T> CompletableFuture<T> submit(Supplier<T> work) {
    CompletableFuture<T> future = new CompletableFuture<>();
    worker.execute(
        () -> {
          try {
            future.complete(work.get());
          } catch (RuntimeException | Error e) {
            firstFailure.compareAndSet(null, e);
            future.completeExceptionally(e);
          }
        });
    return future;
  }

  private void checkMatch(MemorySegment host, DeviceMemory memory) {
    memory.checkUsableOn(device);
    long bytes = memory.forWriting().byteSize();
    if (host.byteSize() != bytes) {
      throw new IllegalArgumentException(
          "the device's memory has " + bytes + " bytes, and the host's " + host.byteSize());
    }
  }

  private static DeviceMemory as(ElementType type, DeviceMemory memory) {
    if (memory.type() == type) return memory;
    throw new IllegalArgumentException("the memory holds " + memory.type() + ", not " + type);
  }
}
