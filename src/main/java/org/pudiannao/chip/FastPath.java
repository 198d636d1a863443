package org.pudiannao.chip;

/**
 * The PE array as emitted vector code. It works on the host's memory, since nothing can tell
 * whether elements passed through the buffers, and tallies the enabled lanes as it goes.
 */
interface FastPath {
  /**
   * Computes up to {@code count} elements from number {@code at}, and gives how many. The
   * interpreter takes the rest, among which one may fail.
   */
  int run(long at, int count);

  /** The instructions enabled so far, summed over the elements. */
  long enabledLanes();
}
