package org.pudiannao.systolic;

import java.util.Arrays;

/** A triangle of delay registers on an edge of the mesh: each lane is a cycle behind the last. */
final class Skew {
  private final int lanes;
  private final int mask;
  private final int[] ring;
  private int now;
  private int idle;

  Skew(int lanes) {
    this.lanes = lanes;
    mask = (Integer.highestOneBit(lanes) << 1) - 1;
    ring = new int[(mask + 1) * lanes];
  }

  /** Takes this cycle's words. */
  void put(int[] words) {
    System.arraycopy(words, 0, ring, now * lanes, lanes);
    idle = 0;
  }

  /** Ends the cycle, giving lane i as it was put i cycles ago, or zero if nothing was. */
  void stagger(int[] to) {
    if (idle > lanes) return;
    if (idle++ > 0) Arrays.fill(ring, now * lanes, (now + 1) * lanes, 0);
    for (int i = 0; i < lanes; i++) to[i] = ring[((now - i) & mask) * lanes + i];
    now = (now + 1) & mask;
  }

  /** Takes this cycle's words, and ends the cycle. */
  void pass(int[] words) {
    put(words);
    now = (now + 1) & mask;
  }

  /** Lines up the staggered vector whose last lane has just passed. */
  void align(int[] to) {
    for (int i = 0; i < lanes; i++) to[i] = ring[((now - lanes + i) & mask) * lanes + i];
  }
}
