package org.pudiannao.systolic;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.pudiannao.numeric.Format;

/** Elements in row-major order. A tensor shares the array that it is made from. */
public final class Tensor {
  private static final long MOST_ELEMENTS = Integer.MAX_VALUE - 8;

  private final DataType type;
  private final Object elements;
  private final long[] shape;
  private final int size;

  private Tensor(DataType type, Object elements, int size, long[] shape) {
    if (size != size(shape)) {
      throw new IllegalArgumentException(
          size + " elements do not make the shape " + Arrays.toString(shape));
    }
    this.type = type;
    this.elements = elements;
    this.shape = shape.clone();
    this.size = size;
  }

  public static Tensor of(byte[] int8, long... shape) {
    return new Tensor(DataType.INT8, int8, int8.length, shape);
  }

  public static Tensor of(float[] f32, long... shape) {
    return new Tensor(DataType.F32, f32, f32.length, shape);
  }

  public static Tensor zeros(DataType type, long... shape) {
    int size = size(shape);
    Object elements =
        switch (type) {
          case INT8 -> new byte[size];
          case F16, BF16 -> new short[size];
          case F32 -> new float[size];
          case INT32 -> new int[size];
        };
    return new Tensor(type, elements, size, shape);
  }

  /** Uniform over all of int8, or from −1 to 1. The same seed always gives the same elements. */
  public static Tensor random(DataType type, long seed, long... shape) {
    Tensor tensor = zeros(type, shape);
    SplittableRandom random = new SplittableRandom(seed);
    if (tensor.elements instanceof byte[] bytes) {
      random.nextBytes(bytes);
    } else {
      for (int i = 0; i < tensor.size; i++) {
        int bits = (int) random.nextLong();
        tensor.set(i, type.isInteger() ? bits >> 24 : (bits >> 8) * 0x1p-23);
      }
    }
    return tensor;
  }

  public DataType type() {
    return type;
  }

  public long[] shape() {
    return shape.clone();
  }

  public int size() {
    return size;
  }

  public double get(int index) {
    return switch (type) {
      case INT8 -> ((byte[]) elements)[index];
      case F16, BF16 -> half().widen(((short[]) elements)[index]);
      case F32 -> floats()[index];
      case INT32 -> ints()[index];
    };
  }

  /** Stores a value. Floating-point types round it; an integer type refuses what it cannot hold. */
  public void set(int index, double value) {
    if (type.isInteger() && value != (type == DataType.INT8 ? (byte) value : (int) value)) {
      throw new IllegalArgumentException(
          "element " + index + " is " + value + ", which is no " + type);
    }
    switch (type) {
      case INT8 -> ((byte[]) elements)[index] = (byte) value;
      case F16, BF16 -> ((short[]) elements)[index] = half().narrow((float) value);
      case F32 -> floats()[index] = (float) value;
      case INT32 -> ints()[index] = (int) value;
    }
  }

  /** The array of an f32 tensor. */
  public float[] floats() {
    if (elements instanceof float[] floats) return floats;
    throw new IllegalStateException("this tensor holds " + type + ", not f32");
  }

  /** The array of an int32 tensor. */
  public int[] ints() {
    if (elements instanceof int[] ints) return ints;
    throw new IllegalStateException("this tensor holds " + type + ", not int32");
  }

  /** The elements as memory, in the machine's byte order. */
  public MemorySegment segment() {
    return switch (type) {
      case INT8 -> MemorySegment.ofArray((byte[]) elements);
      case F16, BF16 -> MemorySegment.ofArray((short[]) elements);
      case F32 -> MemorySegment.ofArray(floats());
      case INT32 -> MemorySegment.ofArray(ints());
    };
  }

  /** Reads {@code count} operands, {@code step} apart, as floats, which hold them exactly. */
  void widen(int from, int step, int count, float[] to, int at) {
    switch (type) {
      case INT8 -> widen((byte[]) elements, from, step, count, to, at);
      case F32 -> copy(floats(), from, step, count, to, at);
      case F16, BF16, INT32 -> {
        if (step == 1 && elements instanceof short[] bits) half().widen(bits, from, to, at, count);
        else for (int i = 0; i < count; i++) to[at + i] = (float) get(from + i * step);
      }
    }
  }

  /** The usual steps have loops of their own, from which the JVM can lift the bounds checks. */
  private static void widen(byte[] bytes, int from, int step, int count, float[] to, int at) {
    if (step == 1) for (int i = 0; i < count; i++) to[at + i] = bytes[from + i];
    else if (step == 2) for (int i = 0; i < count; i++) to[at + i] = bytes[from + 2 * i];
    else for (int i = 0; i < count; i++) to[at + i] = bytes[from + i * step];
  }

  private static void copy(float[] floats, int from, int step, int count, float[] to, int at) {
    if (step == 1) System.arraycopy(floats, from, to, at, count);
    else if (step == 2) for (int i = 0; i < count; i++) to[at + i] = floats[from + 2 * i];
    else for (int i = 0; i < count; i++) to[at + i] = floats[from + i * step];
  }

  /** Adds PEs' words to elements of a result, each at its offset from {@code start}. */
  void accumulate(int start, int[] offsets, int[] words) {
    if (elements instanceof int[] ints) {
      for (int i = 0; i < offsets.length; i++) ints[start + offsets[i]] += words[i];
    } else {
      for (int i = 0; i < offsets.length; i++)
        add(start + offsets[i], Float.intBitsToFloat(words[i]));
    }
  }

  /**
   * Adds sums to a run of a result's elements. For int32 they are whole numbers.
   *
   * @param first whether the elements are still zero and the sums {@link #canonical}
   */
  void accumulate(int index, int count, float[] sums, int at, boolean first) {
    if (elements instanceof int[] ints) {
      for (int i = 0; i < count; i++) ints[index + i] += (int) sums[at + i];
    } else if (first) {
      System.arraycopy(sums, at, elements, index, count);
    } else {
      for (int i = 0; i < count; i++) add(index + i, sums[at + i]);
    }
  }

  private void add(int index, float sum) {
    floats()[index] = canonical(floats()[index] + sum);
  }

  /** A sum as results hold it: never −0, and only one of the NaNs, which vary between hosts. */
  static float canonical(float sum) {
    return Float.isNaN(sum) ? Float.NaN : sum + 0f;
  }

  private Format half() {
    return type == DataType.F16 ? Format.F16 : Format.BF16;
  }

  private static int size(long[] shape) {
    long size = 1;
    for (long length : shape) {
      Sizes.requirePositive("each size in a shape", length);
      if (length > MOST_ELEMENTS / size) {
        throw new IllegalArgumentException(
            "a tensor of shape " + Arrays.toString(shape) + " is over the limit of 2^31 elements");
      }
      size *= length;
    }
    return (int) size;
  }

  @Override
  public String toString() {
    return type + Arrays.toString(shape);
  }
}
