package org.pudiannao.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Accesses;
import org.pudiannao.systolic.Cycles;
import org.pudiannao.systolic.Memory;

/** How the systolic reports word a design and its counts, for people and as JSON fields. */
public final class DesignText {
  private static final String[] UNITS = {"B", "KiB", "MiB", "GiB", "TiB"};

  private DesignText() {}

  public static String array(Accelerator design) {
    return design.rows() + "x" + design.columns();
  }

  public static String split(Cycles cycles) {
    return String.format(
        Locale.ROOT,
        "%,d cycles: %,d load, %,d fill, %,d compute, %,d drain, %,d stall",
        cycles.total(),
        cycles.load(),
        cycles.fill(),
        cycles.compute(),
        cycles.drain(),
        cycles.stall());
  }

  static String memory(Memory memory) {
    return "ifmap SRAM %s, filter SRAM %s, accumulator %s, DRAM bandwidth %s"
        .formatted(
            bytes(memory.ifmapBytes()),
            bytes(memory.filterBytes()),
            bytes(memory.accumulatorBytes()),
            bandwidth(memory.bandwidth()));
  }

  /** In the largest unit that leaves it whole. */
  static String bytes(long bytes) {
    int unit = Math.min(Long.numberOfTrailingZeros(bytes) / 10, UNITS.length - 1);
    return (bytes >> (10 * unit)) + " " + UNITS[unit];
  }

  /** Rounded up, so that a bandwidth that is said to be enough is. */
  static String bandwidth(double bytesPerCycle) {
    if (Double.isInfinite(bytesPerCycle)) return "unlimited";
    BigDecimal rounded = BigDecimal.valueOf(bytesPerCycle).setScale(3, RoundingMode.CEILING);
    return rounded.stripTrailingZeros().toPlainString() + " B/cycle";
  }

  static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
  }

  static Map<String, Object> fields(Accelerator design) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rows", design.rows());
    fields.put("columns", design.columns());
    fields.put("dataflow", design.dataflow().toString());
    fields.put("schedule", design.schedule().toString());
    fields.put("type", design.type().toString());
    Memory memory = design.memory();
    fields.put("ifmapSram", memory.ifmapBytes());
    fields.put("filterSram", memory.filterBytes());
    fields.put("accumulator", memory.accumulatorBytes());
    if (Double.isFinite(memory.bandwidth())) fields.put("bandwidth", memory.bandwidth());
    return fields;
  }

  public static Map<String, Object> fields(Cycles cycles) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("cycles", cycles.total());
    fields.put("loadCycles", cycles.load());
    fields.put("fillCycles", cycles.fill());
    fields.put("computeCycles", cycles.compute());
    fields.put("drainCycles", cycles.drain());
    fields.put("stallCycles", cycles.stall());
    return fields;
  }

  static Map<String, Object> fields(Accesses accesses) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("sramIfmapReads", accesses.ifmapReads());
    fields.put("sramFilterReads", accesses.filterReads());
    fields.put("sramOfmapReads", accesses.ofmapReads());
    fields.put("sramOfmapWrites", accesses.ofmapWrites());
    fields.put("registerReads", accesses.registerReads());
    fields.put("registerWrites", accesses.registerWrites());
    fields.put("peToPe", accesses.peToPe());
    return fields;
  }
}
