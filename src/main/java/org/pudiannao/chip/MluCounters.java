package org.pudiannao.chip;

/**
 * What the functional units did.
 *
 * @param chip as for the PE array: {@code elements} are those stored, {@code bundles} the cycles in
 *     which the FUs took operands, and {@code stallCycles} those in which their pipeline drained
 * @param operations additions, multiplications and comparisons
 * @param overflows results that were not finite, even if the k-sorter then dropped them
 */
public record MluCounters(Counters chip, long operations, long overflows) {
  /** From the start of the first DMA transfer to the end of the last. */
  public long cycles() {
    return chip.cycles();
  }
}
