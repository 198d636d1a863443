package org.pudiannao.isa;

/**
 * The float array through which a decoded program's PEs exchange values, in strips of {@code
 * length} elements. The graphs read it as their second input, at any offset.
 */
public record Board(int length) {
  /** The strip of the second input. */
  public static final int INPUT = 0;

  /** The strip of each element's row in its grid, as a float. */
  public static final int ROWS = 1;

  /** Likewise, its column. */
  public static final int COLUMNS = 2;

  /** The strip of the first value that is sent. One more follows the last, for reads beyond it. */
  public static final int SENT = 3;

  public int start(int strip) {
    return strip * length;
  }

  /** The index of the graph's input that reads a strip, {@code shift} elements further on. */
  int input(int strip, int shift) {
    return 1 + start(strip) + shift;
  }
}
