package org.pudiannao.systolic;

import java.util.Arrays;

/** A triangle of delay registers on an edge of the mesh: each lane is a cycle behind the last. */
final class Skew {
  private final int lanes;

  /** The words of recent cycles, a pitch apart. Both sizes are powers of two. */
  private final int[] ring;

  private final int pitch;
  private int now;
  private int idle;

  Skew(int lanes) {
    this.lanes = lanes;
    pitch = Integer.highestOneBit(2 * lanes - 1);
    ring = new int[pitch * pitch];
  }

  /** Takes this cycle's words. */
  void put(int[] words) {
    System.arraycopy(words, 0, ring, now, lanes);
    idle = 0;
  }

  /** Ends the cycle, giving lane i as it was put i cycles ago, or zero if nothing was. */
  void stagger(int[] to) {
    if (idle > lanes) return;
    if (idle++ > 0) Arrays.fill(ring, now, now + lanes, 0);
    readDiagonal(now, 1 - pitch, to);
    advance();
  }

  /** Takes this cycle's words, and ends the cycle. */
  void pass(int[] words) {
    put(words);
    advance();
  }

  /** Lines up the staggered vector whose last lane has just passed. */
  void align(int[] to) {
    readDiagonal(now - lanes * pitch, 1 + pitch, to);
  }

  private void readDiagonal(int first, int step, int[] to) {
    for (int i = 0, at = first; i < lanes; i++, at += step) to[i] = ring[at & (ring.length - 1)];
  }

  private void advance() {
    now = (now + pitch) & (ring.length - 1);
  }
}
