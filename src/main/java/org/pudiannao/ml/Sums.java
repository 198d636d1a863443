package org.pudiannao.ml;

import org.pudiannao.mlu.Instruction.Shape;

/**
 * A problem of the MLU's, as far as tiling cares: each hot row against each cold column.
 *
 * @param hotBytes the size of an element, which is 0 if there are no operands; likewise {@code
 *     coldBytes}
 * @param started whether the sums start from values in memory
 * @param sorted the k of the k-sorter, or 0
 */
record Sums(Shape shape, int hotBytes, int coldBytes, boolean started, int sorted) {
  int panels(Shape tile) {
    return Math.ceilDiv(shape.columns(), tile.columns());
  }

  int blocks(Shape tile) {
    return Math.ceilDiv(shape.rows(), tile.rows());
  }

  int slices(Shape tile) {
    return Math.ceilDiv(shape.depth(), tile.depth());
  }

  /** The room that the k-sorter's values and row numbers take for one column. */
  long sorterBytes() {
    return 2L * sorted * Float.BYTES;
  }

  /** Hot rows stream past each panel of cold columns, which stays if it fits whole. */
  long operandBytes(Shape tile) {
    long hot = (long) shape.rows() * shape.depth() * hotBytes;
    long cold = (long) shape.depth() * shape.columns() * coldBytes;
    return hot * panels(tile) + cold * (slices(tile) == 1 ? 1 : blocks(tile));
  }
}
