package org.pudiannao.numeric;

import java.lang.foreign.MemorySegment;

/** The checks that every element-wise call makes before it writes anything. */
public final class Operands {
  private Operands() {}

  /** The number of elements in each of the inputs, {@code x} and {@code y}, and the output. */
  public static int count(int x, int y, int out) {
    return (int) count(x, y, (long) out);
  }

  /** As for arrays. The output may be an input, but may not otherwise overlap one. */
  public static long count(Format format, MemorySegment x, MemorySegment y, MemorySegment out) {
    long count = count(elements(format, x), elements(format, y), elements(format, out));
    if (out.isReadOnly()) throw new IllegalArgumentException("the output segment is read-only");
    for (MemorySegment input : new MemorySegment[] {x, y}) {
      if (input.address() != out.address() && input.asOverlappingSlice(out).isPresent()) {
        throw overlap();
      }
    }
    return count;
  }

  /** Refuses two ranges of one array that overlap without being the same. */
  @SuppressWarnings("ReferenceEquality") // the same array is meant
  public static void checkApart(float[] in, int inOffset, float[] out, int outOffset, int length) {
    if (in == out && inOffset != outOffset && Math.abs(inOffset - outOffset) < length) {
      throw overlap();
    }
  }

  private static long count(long x, long y, long out) {
    if (x != y) {
      throw new IllegalArgumentException(
          "the inputs have " + x + " and " + y + " elements; give them the same length");
    }
    if (x != out) {
      throw new IllegalArgumentException(
          "the input has " + x + " elements and the output " + out + "; give them the same length");
    }
    return out;
  }

  private static long elements(Format format, MemorySegment segment) {
    if (segment.byteSize() % format.bytes() != 0) {
      throw new IllegalArgumentException(
          "a segment of "
              + segment.byteSize()
              + " bytes holds no whole number of "
              + format
              + " elements");
    }
    return segment.byteSize() / format.bytes();
  }

  private static IllegalArgumentException overlap() {
    return new IllegalArgumentException(
        "the output partly overlaps an input; use the very same range, or a separate one");
  }
}
