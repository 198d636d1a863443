package org.pudiannao.numeric;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * Moves tiles of elements between memory of any kind and format, and the float arrays that vector
 * loops work on. One heap segment handed to the Vector API would slow every segment in the JVM.
 */
public final class Stager {
  private final Format format;
  private final short[] halves;

  /** Prepares for tiles of up to {@code capacity} elements. */
  public Stager(Format format, int capacity) {
    this.format = format;
    this.halves = new short[format == Format.F32 ? 0 : capacity];
  }

  /** Reads {@code count} elements, from {@code offset} bytes into the segment. */
  public void read(MemorySegment from, long offset, float[] tile, int count) {
    if (format == Format.F32) {
      MemorySegment.copy(from, JAVA_FLOAT_UNALIGNED, offset, tile, 0, count);
    } else {
      MemorySegment.copy(from, JAVA_SHORT_UNALIGNED, offset, halves, 0, count);
      format.widen(halves, tile, count);
    }
  }

  /** Writes {@code count} elements, at {@code offset} bytes into the segment. */
  public void write(float[] tile, MemorySegment to, long offset, int count) {
    if (format == Format.F32) {
      MemorySegment.copy(tile, 0, to, JAVA_FLOAT_UNALIGNED, offset, count);
    } else {
      format.narrow(tile, halves, count);
      MemorySegment.copy(halves, 0, to, JAVA_SHORT_UNALIGNED, offset, count);
    }
  }
}
