package org.pudiannao.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.systolic.Counts;
import org.pudiannao.systolic.Cycles;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Reference;
import org.pudiannao.systolic.Traffic;

/**
 * A line of a {@link NetworkReport}.
 *
 * @param layer absent for the total
 * @param checksum of the ofmap, if values were computed
 */
public record LayerRow(
    @Nullable Layer layer,
    Counts counts,
    @Nullable String checksum,
    Reference.@Nullable Check check) {
  List<String> header() {
    List<String> header =
        new ArrayList<>(
            List.of(
                "layer",
                "MACs",
                "cycles",
                "load",
                "fill",
                "compute",
                "drain",
                "stall",
                "util.",
                "DRAM bytes"));
    if (checksum != null) header.add("checksum");
    if (check != null) header.add("check");
    return header;
  }

  Object[] cells() {
    Cycles cycles = counts.cycles();
    List<Object> cells =
        new ArrayList<>(
            List.of(
                counts.name(),
                counts.macs(),
                cycles.total(),
                cycles.load(),
                cycles.fill(),
                cycles.compute(),
                cycles.drain(),
                cycles.stall(),
                DesignText.percent(counts.utilisation()),
                counts.dram().bytes()));
    if (checksum != null) cells.add(checksum);
    if (check != null) cells.add(verdict(check));
    return cells.toArray();
  }

  Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("name", counts.name());
    if (layer != null) {
      fields.put("groups", layer.groups());
      fields.put("m", layer.m());
      fields.put("n", layer.n());
      fields.put("k", layer.k());
    }
    fields.put("macs", counts.macs());
    fields.put("folds", counts.folds());
    fields.putAll(DesignText.fields(counts.cycles()));
    fields.put("utilisation", counts.utilisation());
    fields.put("mappingEfficiency", counts.mappingEfficiency());
    fields.putAll(DesignText.fields(counts.accesses()));
    Traffic dram = counts.dram();
    fields.put("dramReads", dram.reads());
    fields.put("dramIfmapReads", dram.ifmapReads());
    fields.put("dramFilterReads", dram.filterReads());
    fields.put("dramOfmapReads", dram.ofmapReads());
    fields.put("dramWrites", dram.ofmapWrites());
    fields.put("dramReadBytes", dram.readBytes());
    fields.put("dramWriteBytes", dram.writeBytes());
    fields.put("bandwidthNeeded", dram.bandwidthNeeded());
    if (checksum != null) fields.put("checksum", checksum);
    if (check != null) {
      fields.put("wrong", check.wrong());
      fields.put("largestError", check.largestError());
    }
    return fields;
  }

  static String verdict(Reference.Check check) {
    if (!check.passed()) return check.wrong() + " WRONG";
    return check.largestError() == 0 ? "exact" : "within " + Axis.label(check.largestError());
  }
}
