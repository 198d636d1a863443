package org.pudiannao.ml;

import java.lang.foreign.MemorySegment;
import org.pudiannao.mlu.Window;
import org.pudiannao.numeric.Format;

/** A view of off-chip memory, which the DMA and the host both reach. */
final class Matrix {
  private static final long MOST_ELEMENTS = Integer.MAX_VALUE - 8;

  final MemorySegment memory;
  final Format format;
  final int rows;
  final int columns;
  private final float[] floats;
  private final short[] halves;
  private final int offset;
  private final int rowStride;
  private final int columnStride;

  /** Zeros, row by row. */
  Matrix(Format format, int rows, int columns) {
    if ((long) rows * columns > MOST_ELEMENTS) {
      throw new IllegalArgumentException(
          "this needs a matrix of " + rows + " by " + columns + ", which is over 2^31 elements");
    }
    this.format = format;
    this.rows = rows;
    this.columns = columns;
    floats = new float[format == Format.F32 ? rows * columns : 0];
    halves = new short[format == Format.F32 ? 0 : rows * columns];
    memory = format == Format.F32 ? MemorySegment.ofArray(floats) : MemorySegment.ofArray(halves);
    offset = 0;
    rowStride = columns;
    columnStride = 1;
  }

  private Matrix(Matrix of, int offset, int rows, int columns, int rowStride, int columnStride) {
    memory = of.memory;
    format = of.format;
    floats = of.floats;
    halves = of.halves;
    this.offset = offset;
    this.rows = rows;
    this.columns = columns;
    this.rowStride = rowStride;
    this.columnStride = columnStride;
  }

  static Matrix floats(int rows, int columns) {
    return new Matrix(Format.F32, rows, columns);
  }

  /** One value, which the DMA repeats. */
  static Matrix constant(Format format, float value, int rows, int columns) {
    Matrix one = new Matrix(format, 1, 1);
    one.set(0, 0, value);
    return one.repeat(rows, columns);
  }

  /** Each row holds its own number. */
  static Matrix rowNumbers(Format format, int rows, int columns) {
    Matrix numbers = new Matrix(format, rows, 1);
    for (int row = 0; row < rows; row++) numbers.set(row, 0, (float) row);
    return numbers.repeat(rows, columns);
  }

  float get(int row, int column) {
    int at = index(row, column);
    return format == Format.F32 ? floats[at] : Float.float16ToFloat(halves[at]);
  }

  /** A count, or the number of a row. */
  int whole(int row, int column) {
    return (int) get(row, column);
  }

  void set(int row, int column, float value) {
    if (format == Format.F32) floats[index(row, column)] = value;
    else halves[index(row, column)] = Float.floatToFloat16(value);
  }

  Matrix transposed() {
    return new Matrix(this, offset, columns, rows, columnStride, rowStride);
  }

  Matrix row(int row) {
    return rows(row, 1);
  }

  Matrix rows(int from, int count) {
    return everyNthRow(from, count, 1);
  }

  Matrix everyNthRow(int from, int count, int step) {
    return new Matrix(this, index(from, 0), count, columns, step * rowStride, columnStride);
  }

  Matrix columns(int from, int count) {
    return new Matrix(this, index(0, from), rows, count, rowStride, columnStride);
  }

  /** Repeats a single row, a single column or both. */
  Matrix repeat(int height, int width) {
    return new Matrix(
        this, offset, height, width, rows == 1 ? 0 : rowStride, columns == 1 ? 0 : columnStride);
  }

  /** The same consecutive elements in another shape. */
  Matrix reshaped(int height, int width) {
    return new Matrix(this, offset, height, width, width, 1);
  }

  /** A copy of some rows, each of which must be consecutive elements. */
  Matrix gather(int[] chosen) {
    Matrix copy = new Matrix(format, chosen.length, columns);
    Object from = format == Format.F32 ? floats : halves;
    Object to = format == Format.F32 ? copy.floats : copy.halves;
    for (int i = 0; i < chosen.length; i++) {
      System.arraycopy(from, index(chosen[i], 0), to, i * columns, columns);
    }
    return copy;
  }

  /** The elements of a whole f32 matrix. */
  float[] array() {
    return floats;
  }

  Window window(int memoryNumber) {
    return new Window(memoryNumber, offset, rowStride, columnStride);
  }

  private int index(int row, int column) {
    return offset + row * rowStride + column * columnStride;
  }
}
