package org.pudiannao.numeric;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;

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
    checkUsable(x);
    checkUsable(y);
    checkUsable(out);
    if (overlaps(x, out) || overlaps(y, out)) throw overlap();
    return count;
  }

  /** Lets FFM throw what it throws for a segment that is closed, or another thread's. */
  private static void checkUsable(MemorySegment segment) {
    if (!segment.scope().isAlive() || !segment.isAccessibleBy(Thread.currentThread())) {
      MemorySegment.copy(segment, ValueLayout.JAVA_BYTE, 0, new byte[0], 0, 0);
    }
  }

  private static boolean overlaps(MemorySegment in, MemorySegment out) {
    return in.address() != out.address() && in.asOverlappingSlice(out).isPresent();
  }

  /** Refuses a range that leaves its array, or overlaps the output without being the same. */
  @SuppressWarnings("ReferenceEquality") // the same array is meant
  public static void checkInput(
      Object in, int inLength, int inOffset, Object out, int outOffset, int length) {
    Objects.checkFromIndexSize(inOffset, length, inLength);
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
