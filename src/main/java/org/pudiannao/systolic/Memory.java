package org.pudiannao.systolic;

/**
 * The buffers around the array, in bytes. The two operand SRAMs are double-buffered: half of each
 * keeps what will be read again, and the other half streams.
 *
 * @param bandwidth DRAM bytes a cycle, for reads and writes together; infinite for no limit
 */
public record Memory(long ifmapBytes, long filterBytes, long accumulatorBytes, double bandwidth) {
  public enum Buffer {
    IFMAP,
    FILTER,
    ACCUMULATOR
  }

  /** 64 KiB each, and no limit on bandwidth. */
  public static final Memory DEFAULT =
      new Memory(64 << 10, 64 << 10, 64 << 10, Double.POSITIVE_INFINITY);

  private static final long MOST_BYTES = 1L << 50;

  public Memory {
    Sizes.requireWithin("the ifmap SRAM's bytes", ifmapBytes, 1, MOST_BYTES);
    Sizes.requireWithin("the filter SRAM's bytes", filterBytes, 1, MOST_BYTES);
    Sizes.requireWithin("the accumulator's bytes", accumulatorBytes, 1, MOST_BYTES);
    if (Double.isNaN(bandwidth) || bandwidth <= 0) {
      throw new IllegalArgumentException("the bandwidth must be above 0, not " + bandwidth);
    }
  }

  public long bytes(Buffer buffer) {
    return switch (buffer) {
      case IFMAP -> ifmapBytes;
      case FILTER -> filterBytes;
      case ACCUMULATOR -> accumulatorBytes;
    };
  }

  public Memory with(Buffer buffer, long bytes) {
    return switch (buffer) {
      case IFMAP -> new Memory(bytes, filterBytes, accumulatorBytes, bandwidth);
      case FILTER -> new Memory(ifmapBytes, bytes, accumulatorBytes, bandwidth);
      case ACCUMULATOR -> new Memory(ifmapBytes, filterBytes, bytes, bandwidth);
    };
  }

  public Memory withBandwidth(double bytesPerCycle) {
    return new Memory(ifmapBytes, filterBytes, accumulatorBytes, bytesPerCycle);
  }

  public long totalBytes() {
    return ifmapBytes + filterBytes + accumulatorBytes;
  }
}
