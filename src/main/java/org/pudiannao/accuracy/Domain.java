package org.pudiannao.accuracy;

import org.pudiannao.numeric.Format;

/** The inputs of a {@link Sweep}, in batches that any thread can make by their number. */
public abstract class Domain {
  /** The stretches of inputs, for each of which a sweep keeps its worst case. */
  static final int STRETCHES = 2048;

  Domain() {}

  /** Every {@code stride}-th bit pattern of the format. */
  public static Domain everyValue(Format format, int stride) {
    return new Values(format, stride, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, true);
  }

  /** Of those, the numbers from {@code low} to {@code high}. */
  public static Domain between(Format format, int stride, float low, float high) {
    return new Values(format, stride, low, high, false);
  }

  /** Every {@code stride}-th of a billion seeded pairs, and of grids around the hard regions. */
  public static Domain pairs(int stride, long seed) {
    return new Pairs(stride, seed);
  }

  /** Whether the stretches are of equal length, rather than four to a binade. */
  public boolean isProfiledEvenly() {
    return false;
  }

  int stretch(float x) {
    return Float.floatToRawIntBits(x) >>> Integer.numberOfLeadingZeros(STRETCHES - 1);
  }

  abstract int batches();

  /** Adds to an empty batch. */
  abstract void fill(int index, Batch batch);

  private static final class Values extends Domain {
    private final Format format;
    private final int stride;
    private final float low;
    private final float high;
    private final boolean everything;
    private final long count;

    Values(Format format, int stride, float low, float high, boolean everything) {
      this.format = format;
      this.stride = stride;
      this.low = low;
      this.high = high;
      this.everything = everything;
      this.count = Math.ceilDiv(1L << (Byte.SIZE * format.bytes()), stride);
    }

    @Override
    public boolean isProfiledEvenly() {
      return Float.isFinite(low) && Float.isFinite(high);
    }

    @Override
    int stretch(float x) {
      if (!isProfiledEvenly()) return super.stretch(x);
      return (int) (((double) x - low) / ((double) high - low) * (STRETCHES - 1));
    }

    @Override
    int batches() {
      return (int) Math.ceilDiv(count, Batch.CAPACITY);
    }

    @Override
    void fill(int index, Batch batch) {
      long first = (long) index * Batch.CAPACITY;
      int length = (int) Math.min(Batch.CAPACITY, count - first);
      batch.consecutive = stride == 1 && format == Format.F32;
      if (batch.consecutive) {
        float start = value(first);
        float end = value(first + length - 1);
        if ((start < low && end < low) || (start > high && end > high)) return;
        if (takes(start) && takes(end)) {
          for (int i = 0; i < length; i++) batch.x[i] = Float.intBitsToFloat((int) first + i);
          batch.count = length;
          return;
        }
      }
      int kept = 0;
      for (int i = 0; i < length; i++) {
        float x = value(first + i);
        if (takes(x)) batch.x[kept++] = x;
      }
      batch.count = kept;
    }

    private boolean takes(float x) {
      return everything || (low <= x && x <= high);
    }

    private float value(long position) {
      int bits = (int) position * stride;
      return format == Format.F32 ? Float.intBitsToFloat(bits) : format.widen((short) bits);
    }
  }
}
