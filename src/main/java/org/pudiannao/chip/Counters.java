package org.pudiannao.chip;

/**
 * What the chip did in one run.
 *
 * @param elements results computed
 * @param cycles from the start of the first DMA transfer to the end of the last
 * @param array what the PE array did
 * @param dma what the DMA moved
 */
public record Counters(long elements, long cycles, Array array, Traffic dma) {
  /**
   * The PE array's work.
   *
   * @param bundles cycles in which something issued; the waves in flight share one bundle
   * @param stallCycles cycles in which waves were in flight, and none could issue
   * @param instructions instructions issued
   * @param slots slots in the bundles issued, filled or not
   * @param enabledLanes instructions issued, times the PEs that had an element and passed the guard
   * @param lanes instructions issued, times all PEs
   */
  public record Array(
      long bundles,
      long stallCycles,
      long instructions,
      long slots,
      long enabledLanes,
      long lanes) {}

  /**
   * The DMA's work.
   *
   * @param transfers blocks moved
   * @param bytesIn the program, its tables and the inputs
   * @param bytesOut the results
   */
  public record Traffic(long transfers, long bytesIn, long bytesOut) {}

  /** The cycles that the DMA added: those by which it delayed waves, and the last stores. */
  public long dmaWaitCycles() {
    return cycles - array.bundles - array.stallCycles;
  }

  /** The share of lanes that were enabled, from 0 to 1. Branches and a short last wave lower it. */
  public double laneUtilisation() {
    return (double) array.enabledLanes / Math.max(1, array.lanes);
  }

  /** The share of the issued bundles' slots that held an instruction, from 0 to 1. */
  public double slotUtilisation() {
    return (double) array.instructions / Math.max(1, array.slots);
  }
}
