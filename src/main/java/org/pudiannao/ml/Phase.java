package org.pudiannao.ml;

import java.util.List;

/**
 * What one part of training or prediction cost. The host's work takes no cycles.
 *
 * @param chip what the chip did, in words
 * @param host what the host did
 * @param busyCycles those of the cycles in which the units took operands
 * @param operations the functional units' additions, multiplications and comparisons
 * @param dmaBytes instructions, operands and results
 * @param untiledDmaBytes the same, had each hot row been loaded anew for each round of the FUs
 */
public record Phase(
    String name,
    String chip,
    String host,
    long cycles,
    long busyCycles,
    long operations,
    long dmaBytes,
    long untiledDmaBytes) {
  /** The sum of all their figures. */
  public static Phase total(List<Phase> phases) {
    return phases.stream().reduce(empty("total", "", ""), Phase::plus);
  }

  static Phase empty(String name, String chip, String host) {
    return new Phase(name, chip, host, 0, 0, 0, 0, 0);
  }

  Phase plus(Phase more) {
    return plus(more.cycles, more.busyCycles, more.operations, more.dmaBytes, more.untiledDmaBytes);
  }

  Phase plus(long moreCycles, long busy, long moreOperations, long bytes, long untiled) {
    return new Phase(
        name,
        chip,
        host,
        cycles + moreCycles,
        busyCycles + busy,
        operations + moreOperations,
        dmaBytes + bytes,
        untiledDmaBytes + untiled);
  }
}
