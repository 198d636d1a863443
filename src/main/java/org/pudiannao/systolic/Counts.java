package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;

import java.util.List;

/**
 * What a layer, or a whole network, costs on an array of {@code pes} PEs.
 *
 * @param folds the array-sized tiles into which the work is cut
 */
public record Counts(
    String name, long pes, long macs, long folds, Cycles cycles, Accesses accesses, Traffic dram) {
  public Counts {
    // Sums that would wrap fail here, where the layer is known.
    var _ = cycles.total();
    var _ = dram.bytes();
  }

  /** The layers' counts, run one after another. There must be at least one. */
  public static Counts total(List<Counts> layers) {
    Counts first = layers.getFirst();
    long macs = first.macs;
    long folds = first.folds;
    Cycles cycles = first.cycles;
    Accesses accesses = first.accesses;
    Traffic dram = first.dram;
    try {
      for (Counts layer : layers.subList(1, layers.size())) {
        macs = sum(macs, layer.macs);
        folds = sum(folds, layer.folds);
        cycles = cycles.plus(layer.cycles);
        accesses = accesses.plus(layer.accesses);
        dram = dram.plus(layer.dram);
      }
      return new Counts("total", first.pes, macs, folds, cycles, accesses, dram);
    } catch (ArithmeticException e) {
      throw Sizes.tooLarge("total", e);
    }
  }

  /** The share of all PE cycles that did a MAC, from 0 to 1. */
  public double utilisation() {
    return macs / ((double) pes * cycles.total());
  }

  /** The share of the PEs that the folds cover, from 0 to 1. */
  public double mappingEfficiency() {
    return macs / ((double) pes * cycles.compute());
  }
}
