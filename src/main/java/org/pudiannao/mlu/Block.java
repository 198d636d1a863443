package org.pudiannao.mlu;

import org.jspecify.annotations.Nullable;
import org.pudiannao.numeric.Format;

/**
 * A matrix in a buffer, row by row.
 *
 * @param at its first byte
 * @param window whence the DMA loads it first, or whither it then stores a result; null if the
 *     block is in the buffer already, or stays there
 */
public record Block(Format format, int at, int rows, int columns, @Nullable Window window) {
  /** The same block, with no transfer. */
  public Block staying() {
    return new Block(format, at, rows, columns, null);
  }

  public int elements() {
    return rows * columns;
  }

  public int bytes() {
    return elements() * format.bytes();
  }

  /** The byte after its last. */
  public int end() {
    return at + bytes();
  }

  /** The bytes that its memory must have. */
  public long reach() {
    return window == null ? 0 : (window.index(rows - 1, columns - 1) + 1) * format.bytes();
  }
}
