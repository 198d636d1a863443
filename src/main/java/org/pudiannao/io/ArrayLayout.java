package org.pudiannao.io;

import java.nio.ByteOrder;
import java.util.List;

/**
 * How an array of numbers lies in a file.
 *
 * @param fortranOrder whether the first index changes fastest, rather than the last
 */
public record ArrayLayout(
    NumberType type, ByteOrder order, boolean fortranOrder, List<Long> shape) {
  /** Little-endian, and row by row. */
  public static ArrayLayout of(NumberType type, List<Long> shape) {
    return new ArrayLayout(type, ByteOrder.LITTLE_ENDIAN, false, shape);
  }

  public long count() {
    return shape.stream().reduce(1L, Math::multiplyExact);
  }
}
