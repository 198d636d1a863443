package org.pudiannao.chip;

/** How a unit spends cycles on tiles. It is all that the {@link Controller} knows of a unit. */
interface Pace {
  /** When a tile's inputs are no longer needed, and when its results are complete. */
  record Done(long readAt, long writtenAt) {}

  /** Takes the next tile, whose inputs have come by one cycle and whose room is free by another. */
  Done take(int elements, long loadedAt, long roomAt);

  /** The cycles so far in which it issued something. */
  long issuing();

  /** Those that it would have taken, issuing or not, had it never waited for the DMA. */
  long active();

  long instructions();

  /**
   * If two states are equal, then so is all that follows, counting cycles from each {@code now}.
   */
  Object state(long now);
}
