package org.pudiannao.chip;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * A vector in a device's off-chip memory, zero at first. The host reaches it through a {@link
 * DeviceStream}. What a failed task was to write stays unreadable until it is written again.
 */
public final class DeviceMemory implements AutoCloseable {
  private final Device device;
  private final ElementType type;
  private final Arena arena = Arena.ofShared();
  private final MemorySegment segment;
  private volatile @Nullable Throwable spoiledBy;

  DeviceMemory(Device device, ElementType type, long elements) {
    if (elements < 0 || elements > Long.MAX_VALUE / Float.BYTES) {
      throw new IllegalArgumentException("cannot allocate " + elements + " elements");
    }
    this.device = device;
    this.type = type;
    this.segment = arena.allocate(elements * type.format().bytes(), 64);
  }

  /** How its elements are stored. */
  public ElementType type() {
    return type;
  }

  /** The number of its elements. */
  public long elements() {
    return segment.byteSize() / type.format().bytes();
  }

  /** Waits for what the device's streams have been given so far, and frees the memory. */
  @Override
  public void close() {
    device.drain();
    free();
    device.forget(this);
  }

  synchronized void free() {
    if (segment.scope().isAlive()) arena.close();
  }

  void checkUsableOn(Device user) {
    if (user != device) throw new IllegalArgumentException("the memory is another device's");
    if (!segment.scope().isAlive()) throw new IllegalStateException("the memory has been freed");
  }

  MemorySegment forReading() {
    Throwable cause = spoiledBy;
    if (cause == null) return segment;
    throw new IllegalStateException(
        "the memory was not written, because: " + cause.getMessage(), cause);
  }

  MemorySegment forWriting() {
    return segment;
  }

  /** Notes how writing it ended: null for well. */
  void written(@Nullable Throwable failure) {
    spoiledBy = failure;
  }
}
