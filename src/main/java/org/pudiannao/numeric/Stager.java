package org.pudiannao.numeric;

import java.lang.foreign.MemorySegment;

/** Moves tiles of elements between segments and float arrays, at offsets in bytes. */
public final class Stager {
  private final Format format;

  /** Prepares for tiles of up to {@code capacity} elements. */
  public Stager(Format format, int capacity) {
    this.format = format;
  }

  /** Reads {@code count} elements, from {@code offset} bytes into the segment. */
  public void read(MemorySegment from, long offset, float[] tile, int count) {
    Operand.of(format, from.asSlice(offset)).read(0, tile, 0, count, format);
  }

  /** Writes {@code count} elements, at {@code offset} bytes into the segment. */
  public void write(float[] tile, MemorySegment to, long offset, int count) {
    Operand.of(format, to.asSlice(offset)).write(0, tile, 0, count, format);
  }
}
