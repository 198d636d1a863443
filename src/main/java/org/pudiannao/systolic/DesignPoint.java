package org.pudiannao.systolic;

/** What a whole network costs on one design. */
public record DesignPoint(
    Accelerator design, long cycles, long stallCycles, double utilisation, long dramBytes) {
  public static DesignPoint of(Network network, Accelerator design) {
    Counts total = Counts.total(network.counts(design));
    Cycles cycles = total.cycles();
    return new DesignPoint(
        design, cycles.total(), cycles.stall(), total.utilisation(), total.dram().bytes());
  }
}
