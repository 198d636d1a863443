package org.pudiannao.mlu;

/**
 * Where a block lies in one of a program's memories, counted in elements. Swapping the strides
 * transposes it, and a stride of 0 repeats a row or a column.
 */
public record Window(int memory, long offset, int rowStride, int columnStride) {
  /** The window that starts at another row and column. */
  public Window at(int row, int column) {
    return new Window(memory, index(row, column), rowStride, columnStride);
  }

  public long index(int row, int column) {
    return offset + (long) row * rowStride + (long) column * columnStride;
  }
}
