package org.pudiannao.numeric;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * Where a run of elements lies, and how to move them to and from the float arrays that vector loops
 * work on.
 *
 * @param memory a {@code float[]}, a {@code short[]} or a segment
 * @param start in elements
 */
public record Operand(Format format, Object memory, long start) {
  /** A segment's elements, as part of the array behind it if they are that array's elements. */
  public static Operand of(Format format, MemorySegment segment) {
    Object base = segment.heapBase().orElse(segment);
    boolean fits = format == Format.F32 ? base instanceof float[] : base instanceof short[];
    return fits && segment.address() % format.bytes() == 0
        ? new Operand(format, base, segment.address() / format.bytes())
        : new Operand(format, segment, 0);
  }

  /** Copies {@code count} elements, from number {@code index}, into the tile. */
  public void read(long index, float[] tile, int at, int count, Conversion conversion) {
    long from = start + index;
    if (memory instanceof float[] floats) {
      System.arraycopy(floats, (int) from, tile, at, count);
    } else if (memory instanceof short[] halves) {
      conversion.widen(halves, (int) from, tile, at, count);
    } else if (format == Format.F32) {
      MemorySegment.copy(segment(), JAVA_FLOAT_UNALIGNED, from * Float.BYTES, tile, at, count);
    } else {
      short[] halves = Workspace.halves(count);
      MemorySegment.copy(segment(), JAVA_SHORT_UNALIGNED, from * Short.BYTES, halves, 0, count);
      conversion.widen(halves, 0, tile, at, count);
    }
  }

  /** The reverse of {@link #read}. */
  public void write(long index, float[] tile, int at, int count, Conversion conversion) {
    long to = start + index;
    if (memory instanceof float[] floats) {
      System.arraycopy(tile, at, floats, (int) to, count);
    } else if (memory instanceof short[] halves) {
      conversion.narrow(tile, at, halves, (int) to, count);
    } else if (format == Format.F32) {
      MemorySegment.copy(tile, at, segment(), JAVA_FLOAT_UNALIGNED, to * Float.BYTES, count);
    } else {
      short[] halves = Workspace.halves(count);
      conversion.narrow(tile, at, halves, 0, count);
      MemorySegment.copy(halves, 0, segment(), JAVA_SHORT_UNALIGNED, to * Short.BYTES, count);
    }
  }

  /** Whether the elements lie outside the heap. */
  public boolean isNative() {
    return memory instanceof MemorySegment segment && segment.isNative();
  }

  /** Whether the calling thread may touch them. */
  public boolean isAccessible() {
    return !(memory instanceof MemorySegment segment)
        || segment.isAccessibleBy(Thread.currentThread());
  }

  /** Some of the elements of an operand that is a segment. */
  public MemorySegment slice(long index, int count) {
    return segment().asSlice((start + index) * format.bytes(), (long) count * format.bytes());
  }

  private MemorySegment segment() {
    return (MemorySegment) memory;
  }
}
