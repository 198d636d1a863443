package org.pudiannao.systolic;

/** A control bit that moves along the top edge a column a cycle, in step with the data. */
final class ControlLine {
  private final boolean[] bits;
  private final int columns;

  /** The cycles until every column has the same bit again, after which nothing need move. */
  private int unsettled;

  ControlLine(boolean[] bits, int columns) {
    this.bits = bits;
    this.columns = columns;
  }

  void push(boolean bit) {
    if (bit != bits[0]) unsettled = columns;
    if (unsettled == 0) return;
    unsettled--;
    System.arraycopy(bits, 0, bits, 1, columns - 1);
    bits[0] = bit;
  }
}
