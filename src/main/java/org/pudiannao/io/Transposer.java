package org.pudiannao.io;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/** Reads an array that is stored in Fortran's order, last index fastest. */
final class Transposer {
  /** Rows that are read together, since their elements share cache lines. */
  private static final int ROWS = 16;

  private final MemorySegment stored;
  private final int size;
  private final long[] shape;
  private final long width;
  private final long rows;
  private final long[] starts = new long[ROWS];

  Transposer(MemorySegment stored, ArrayLayout layout) {
    this.stored = stored;
    size = layout.type().bytes();
    shape = layout.shape().stream().mapToLong(Long::longValue).toArray();
    width = shape[shape.length - 1];
    rows = layout.count() / width;
  }

  /** Fills the segment with the elements from number {@code first} on. */
  void gather(long first, MemorySegment into) {
    long count = into.byteSize() / size;
    for (long at = 0; at < count; ) {
      long column = (first + at) % width;
      long length = Math.min(width - column, count - at);
      int together = length < width ? 1 : (int) Math.min(ROWS, (count - at) / width);
      for (int i = 0; i < together; i++) starts[i] = start((first + at) / width + i);
      for (long step = 0; step < length; step++) {
        long offset = (column + step) * rows;
        for (int i = 0; i < together; i++) copy(starts[i] + offset, into, at + i * width + step);
      }
      at += together * length;
    }
  }

  /** Where a row's first element is stored. */
  private long start(long row) {
    long place = 0;
    long rest = row;
    for (int axis = shape.length - 2; axis > 0; axis--) {
      place = (place + rest % shape[axis]) * shape[axis - 1];
      rest /= shape[axis];
    }
    return place + rest;
  }

  private void copy(long from, MemorySegment into, long to) {
    switch (size) {
      case 1 -> into.set(JAVA_BYTE, to, stored.get(JAVA_BYTE, from));
      case 2 -> into.set(JAVA_SHORT_UNALIGNED, 2 * to, stored.get(JAVA_SHORT_UNALIGNED, 2 * from));
      case 4 -> into.set(JAVA_INT_UNALIGNED, 4 * to, stored.get(JAVA_INT_UNALIGNED, 4 * from));
      default -> into.set(JAVA_LONG_UNALIGNED, 8 * to, stored.get(JAVA_LONG_UNALIGNED, 8 * from));
    }
  }
}
