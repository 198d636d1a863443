package org.pudiannao.io;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.pudiannao.numeric.Format;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Tensor;

/** A tensor in a {@code .npy} file, of which only the header has been read. */
public record TensorFile(Path file, ArrayLayout layout) {
  private static final int CHUNK = 1 << 14;

  public static TensorFile open(Path file) {
    try (ArrayReader reader = ArrayReader.npy(file)) {
      return new TensorFile(file, reader.layout());
    }
  }

  public long[] shape() {
    return layout.shape().stream().mapToLong(Long::longValue).toArray();
  }

  /** The operand type that suits the file's. */
  public DataType type() {
    if (!layout.type().isFloat()) return DataType.INT8;
    return layout.type() == NumberType.F2 ? DataType.F16 : DataType.F32;
  }

  /**
   * Floats are rounded to the type, and the notes say how many were. A value beyond its range, or
   * one that is no int8, is refused.
   */
  public Tensor read(DataType type, Consumer<String> notes) {
    return read(type, shape(), notes);
  }

  /** The same, in another shape that has as many elements. */
  public Tensor read(DataType type, long[] shape, Consumer<String> notes) {
    try (ArrayReader reader = ArrayReader.npy(file)) {
      Tensor tensor = zeros(type, shape);
      if (type != DataType.BF16 && layout.type() == stored(type)) reader.read(tensor.segment());
      else if (type.isInteger()) readIntegers(reader, tensor);
      else readFloats(reader, tensor, notes);
      return tensor;
    }
  }

  private Tensor zeros(DataType type, long[] shape) {
    try {
      return Tensor.zeros(type, shape);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private void readIntegers(ArrayReader reader, Tensor tensor) {
    double[] values = new double[CHUNK];
    for (int at = 0, count; (count = reader.read(values)) > 0; at += count) {
      for (int i = 0; i < count; i++) {
        if (values[i] != (byte) values[i]) {
          throw new IllegalArgumentException(
              "%s: element %s is %s, which %s cannot hold; choose another --type"
                  .formatted(file, at + i, values[i], tensor.type()));
        }
        tensor.set(at + i, values[i]);
      }
    }
  }

  private static void readFloats(ArrayReader reader, Tensor tensor, Consumer<String> notes) {
    Format format = Format.valueOf(tensor.type().name());
    float[] values = new float[CHUNK];
    for (int at = 0, count; (count = reader.read(values, format)) > 0; at += count) {
      for (int i = 0; i < count; i++) tensor.set(at + i, values[i]);
    }
    reader.reportRounding(format, notes);
  }

  /** NumPy has no bf16, so that is written as f32, which holds it exactly. */
  private static NumberType stored(DataType type) {
    return switch (type) {
      case INT8 -> NumberType.I1;
      case INT32 -> NumberType.I4;
      case F16 -> NumberType.F2;
      case F32, BF16 -> NumberType.F4;
    };
  }

  public static void write(Path file, Tensor tensor) {
    NumberType type = stored(tensor.type());
    List<Long> shape = Arrays.stream(tensor.shape()).boxed().toList();
    OutputFile.write(
        file,
        draft -> {
          try (ArrayWriter writer = ArrayWriter.npy(draft, ArrayLayout.of(type, shape))) {
            if (tensor.type() != DataType.BF16) {
              writer.write(tensor.segment());
              return;
            }
            for (long at = 0; at < tensor.size(); at += CHUNK) {
              float[] wide = new float[(int) Math.min(CHUNK, tensor.size() - at)];
              for (int i = 0; i < wide.length; i++) wide[i] = (float) tensor.get((int) at + i);
              writer.write(MemorySegment.ofArray(wide));
            }
          }
        });
  }
}
