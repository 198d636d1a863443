package org.pudiannao.io;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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

  /** Floats are rounded to the type; a value beyond its range, or no int8, is refused. */
  public Tensor read(DataType type) {
    try (ArrayReader reader = ArrayReader.npy(file)) {
      Tensor tensor = Tensor.zeros(type, shape());
      if (type == DataType.F32) reader.read(tensor.floats());
      else convert(reader, tensor);
      return tensor;
    }
  }

  private void convert(ArrayReader reader, Tensor tensor) {
    double[] values = new double[CHUNK];
    for (int at = 0, count; (count = reader.read(values)) > 0; at += count) {
      for (int i = 0; i < count; i++) {
        double value = values[i];
        boolean fits = !tensor.type().isInteger() || value == (byte) value;
        if (fits) tensor.set(at + i, value);
        if (!fits || (Double.isFinite(value) && Double.isInfinite(tensor.get(at + i)))) {
          throw new IllegalArgumentException(
              "%s: element %s is %s, which %s cannot hold; choose another --type"
                  .formatted(file, at + i, value, tensor.type()));
        }
      }
    }
  }

  /** NumPy has no bf16, so that is written as f32, which holds it exactly. */
  public static void write(Path file, Tensor tensor) {
    NumberType type =
        switch (tensor.type()) {
          case INT8 -> NumberType.I1;
          case INT32 -> NumberType.I4;
          case F16 -> NumberType.F2;
          case F32, BF16 -> NumberType.F4;
        };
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
