package org.pudiannao.systolic;

/** A processing element: a MAC, two stationary registers, and latches for its neighbours. */
final class Pe {
  int east;
  int south;
  boolean propagate;
  final int[] stationary = new int[2];

  /** The stationary register that is not working, and so is free to pass values down. */
  static int passing(boolean propagate) {
    return propagate ? 1 : 0;
  }

  /**
   * One clock edge.
   *
   * @param above the PE to the north, before its own edge
   * @param shift whether the column's line for this PE's passing register is high
   */
  void clock(DataType type, boolean outputStays, int west, Pe above, boolean shift) {
    propagate = above.propagate;
    int passing = passing(propagate);
    int working = 1 - passing;
    if (shift) stationary[passing] = above.stationary[passing];
    if (outputStays) {
      stationary[working] = type.mac(west, above.south, stationary[working]);
      south = above.south;
    } else {
      south = type.mac(west, stationary[working], above.south);
    }
    east = west;
  }
}
