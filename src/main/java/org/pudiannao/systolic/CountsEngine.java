package org.pudiannao.systolic;

/** A layer's counts on any design, in a time that does not depend on its size. */
final class CountsEngine {
  private final Layer layer;
  private final Footprint ifmap;

  CountsEngine(Layer layer) {
    this.layer = layer;
    ifmap = Footprint.of(layer);
  }

  Counts on(Accelerator design) {
    try {
      Mapping mapping = Mapping.of(layer, design);
      return withMemory(mapping, mapping.cycles(), mapping.edges());
    } catch (ArithmeticException e) {
      throw Sizes.tooLarge(layer.name(), e);
    }
  }

  /** Adds the memory system to what the array did. */
  Counts withMemory(Mapping mapping, Cycles array, Mapping.Edges edges) {
    Dram dram = new Dram(mapping, ifmap, array.total());
    return new Counts(
        layer.name(),
        mapping.design().pes(),
        mapping.macs(),
        mapping.folds(),
        array.withStall(dram.stallCycles()),
        mapping.accesses(edges),
        dram.traffic());
  }
}
