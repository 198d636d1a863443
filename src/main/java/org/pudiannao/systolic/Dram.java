package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;
import static org.pudiannao.systolic.Sizes.times;

/**
 * The DRAM traffic and stalls of a layer. The order of the folds is fixed and a buffer keeps as
 * much as it can of what will be needed again, so no figure grows with more SRAM or bandwidth. A
 * pass takes the longer of its cycles on the array and its time on the DRAM interface.
 */
final class Dram {
  private static final int SUM_BYTES = 4;

  /** Keeps a stall that is a whole number of cycles from being rounded up past it. */
  private static final double ROUNDING = 1e-6;

  private final Mapping mapping;
  private final Accelerator design;
  private final Memory memory;
  private final long filterRoom;

  /** The ifmap elements fetched by the first sweep over it, and by each later one. */
  private final long firstIfmap;

  private final long laterIfmap;

  private long filterReads;
  private long spills;
  private long results;
  private double stall;
  private double bandwidthNeeded;

  Dram(Mapping mapping, Footprint ifmap, long arrayCycles) {
    this.mapping = mapping;
    design = mapping.design();
    memory = design.memory();
    filterRoom = memory.filterBytes() / 2 / design.type().bytes();
    long ifmapRoom = memory.ifmapBytes() / 2 / design.type().bytes();
    laterIfmap = ifmap.streamed(ifmapRoom, sweptDepth());
    firstIfmap = sum(Math.min(ifmap.distinct(), ifmapRoom), laterIfmap);

    long passes = mapping.passes();
    long groups = mapping.groups();
    long wide = Math.min(mapping.across(), design.columns());
    double passCycles = (double) mapping.foldsPerPass() * mapping.period();
    // The layer's own load, fill and drain give its first pass more time.
    addPasses(1, true, wide, arrayCycles - (groups * passes - 1) * passCycles);
    addPasses(groups - 1, true, wide, passCycles);
    if (passes == 1) return;
    addPasses(groups * (passes - 2), false, wide, passCycles);
    addPasses(groups, false, mapping.across() - (passes - 1) * wide, passCycles);
  }

  long stallCycles() {
    if (stall >= 0x1p63) throw new ArithmeticException("long overflow");
    return (long) Math.ceil(stall - ROUNDING);
  }

  Traffic traffic() {
    long laterSweeps = design.dataflow() == Dataflow.IS ? 0 : mapping.passes() - 1;
    long ifmapReads = times(mapping.groups(), sum(firstIfmap, times(laterSweeps, laterIfmap)));
    long writes = sum(results, spills);
    long readBytes =
        sum(times(sum(ifmapReads, filterReads), design.type().bytes()), times(spills, SUM_BYTES));
    return new Traffic(
        ifmapReads,
        filterReads,
        spills,
        writes,
        readBytes,
        times(writes, SUM_BYTES),
        bandwidthNeeded);
  }

  /** How much of K is in use while the array moves over the ifmap's pixels. */
  private long sweptDepth() {
    return switch (design.dataflow()) {
      case OS -> mapping.beats();
      case WS -> Math.min(mapping.down(), design.rows());
      case IS -> mapping.down();
    };
  }

  private void addPasses(long count, boolean firstOfGroup, long width, double cycles) {
    if (count == 0) return;
    long filter = filterFetched(firstOfGroup, width);
    long outputs = width * (mapping.outputsStay() ? mapping.down() : mapping.beats());
    long overflow = Math.max(0, outputs - memory.accumulatorBytes() / SUM_BYTES);
    long spilled = mapping.outputsStay() ? 0 : (mapping.foldsPerPass() - 1) * overflow;
    filterReads += count * filter;
    results += count * outputs;
    spills += count * spilled;

    double operands = ifmapFetched(firstOfGroup, width) + filter;
    double bytes = operands * design.type().bytes() + (2.0 * spilled + outputs) * SUM_BYTES;
    stall += count * Math.max(0, bytes / memory.bandwidth() - cycles);
    bandwidthNeeded = Math.max(bandwidthNeeded, bytes / cycles);
  }

  /** A stationary ifmap is swept once, a share in each pass; any other once a pass. */
  private double ifmapFetched(boolean firstOfGroup, long width) {
    if (design.dataflow() == Dataflow.IS) return (double) firstIfmap * width / mapping.across();
    return (double) (firstOfGroup ? firstIfmap : laterIfmap);
  }

  private long filterFetched(boolean firstOfGroup, long width) {
    return switch (design.dataflow()) {
      case WS -> mapping.down() * width;
      case IS -> Math.max(0, mapping.down() * mapping.beats() - (firstOfGroup ? 0 : filterRoom));
      case OS -> {
        long strip = mapping.beats() * width;
        yield strip + (mapping.foldsPerPass() - 1) * Math.max(0, strip - filterRoom);
      }
    };
  }
}
