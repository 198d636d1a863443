package org.pudiannao.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.DesignPoint;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Memory;
import org.pudiannao.systolic.ParetoFront;
import org.pudiannao.systolic.ParetoFront.Resource;

/**
 * The Pareto fronts of a sweep: cycles against each resource that it varies. It keeps only those,
 * and a sample of the other designs for the plots.
 */
public final class SweepReport {
  private static final int SAMPLE = 1500;

  private final String network;
  private final int designs;
  private final Accelerator first;
  private final Map<Resource, ParetoFront> fronts = new EnumMap<>(Resource.class);
  private final Set<Resource> varied = EnumSet.noneOf(Resource.class);
  private final List<DesignPoint> sample = new ArrayList<>();
  private long added;

  public SweepReport(String network, DesignSpace space) {
    this.network = network;
    designs = space.size();
    first = space.design(0);
    for (Resource resource : Resource.values()) fronts.put(resource, new ParetoFront(resource));
  }

  public void add(DesignPoint point) {
    fronts.forEach(
        (resource, front) -> {
          front.add(point);
          if (resource.of(point.design()) != resource.of(first)) varied.add(resource);
        });
    // Multiples of the golden ratio fall evenly, and in step with no axis of the sweep.
    double draw = ((added++ * 0x9e3779b97f4a7c15L) >>> 11) * 0x1p-53;
    if (draw * designs < SAMPLE) sample.add(point);
  }

  public String text() {
    StringBuilder text = new StringBuilder(title()).append('\n');
    shown()
        .forEach(
            (resource, front) ->
                text.append('\n').append(heading(resource)).append('\n').append(table(front)));
    return text.toString();
  }

  public Map<String, Object> fields() {
    Map<String, Object> byResource = new LinkedHashMap<>();
    shown()
        .forEach(
            (resource, front) ->
                byResource.put(key(resource), front.stream().map(SweepReport::fields).toList()));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("network", network);
    fields.put("designs", designs);
    fields.put("fronts", byResource);
    return fields;
  }

  public Page page() {
    Page page = new Page(title());
    page.paragraph(
        "No design beats those on a front in both cycles and its resource. The dots are "
            + (designs > SAMPLE ? "a sample of the designs" : "the designs")
            + "; rest the pointer on one to see it.");
    shown()
        .forEach(
            (resource, front) ->
                page.heading(heading(resource)).chart(chart(resource, front)).table(table(front)));
    return page;
  }

  private Map<Resource, List<DesignPoint>> shown() {
    Map<Resource, List<DesignPoint>> shown = new EnumMap<>(Resource.class);
    fronts.forEach((resource, front) -> shown.put(resource, front.points()));
    shown.keySet().retainAll(varied.isEmpty() ? Set.of(Resource.PES) : varied);
    return shown;
  }

  private String title() {
    return String.format(
        Locale.ROOT,
        "%s on %,d designs (%s, %s schedule)",
        network,
        designs,
        first.type(),
        first.schedule());
  }

  private XyChart chart(Resource resource, List<DesignPoint> front) {
    XyChart chart =
        new XyChart("Cycles against " + name(resource), name(resource), "cycles").logX().logY();
    for (Dataflow dataflow : Dataflow.values()) {
      List<XyChart.Point> points =
          Stream.concat(sample.stream(), front.stream())
              .distinct()
              .filter(point -> point.design().dataflow() == dataflow)
              .map(
                  point ->
                      new XyChart.Point(
                          resource.of(point.design()), (double) point.cycles(), label(point)))
              .toList();
      if (!points.isEmpty()) chart.scatter(dataflow.toString(), points);
    }
    return chart.line(
        "Pareto front",
        front.stream().mapToDouble(point -> resource.of(point.design())).toArray(),
        front.stream().mapToLong(DesignPoint::cycles).asDoubleStream().toArray());
  }

  private static String label(DesignPoint point) {
    Accelerator design = point.design();
    return "%s %s, %s: %s cycles"
        .formatted(
            DesignText.array(design),
            design.dataflow(),
            DesignText.memory(design.memory()),
            point.cycles());
  }

  private static TextTable table(List<DesignPoint> front) {
    TextTable table =
        new TextTable(
            "array",
            "dataflow",
            "ifmap",
            "filter",
            "accumulator",
            "bandwidth",
            "cycles",
            "stall",
            "util.",
            "DRAM bytes");
    for (DesignPoint point : front) {
      Memory memory = point.design().memory();
      table.row(
          DesignText.array(point.design()),
          point.design().dataflow(),
          DesignText.bytes(memory.ifmapBytes()),
          DesignText.bytes(memory.filterBytes()),
          DesignText.bytes(memory.accumulatorBytes()),
          DesignText.bandwidth(memory.bandwidth()),
          point.cycles(),
          point.stallCycles(),
          DesignText.percent(point.utilisation()),
          point.dramBytes());
    }
    return table;
  }

  private static Map<String, Object> fields(DesignPoint point) {
    Map<String, Object> fields = DesignText.fields(point.design());
    fields.put("cycles", point.cycles());
    fields.put("stallCycles", point.stallCycles());
    fields.put("utilisation", point.utilisation());
    fields.put("dramBytes", point.dramBytes());
    return fields;
  }

  private static String heading(Resource resource) {
    return "The fastest designs for their " + name(resource);
  }

  private static String name(Resource resource) {
    return switch (resource) {
      case PES -> "PEs";
      case SRAM_BYTES -> "SRAM bytes";
      case BANDWIDTH -> "DRAM bytes a cycle";
    };
  }

  private static String key(Resource resource) {
    return switch (resource) {
      case PES -> "pes";
      case SRAM_BYTES -> "sram";
      case BANDWIDTH -> "bandwidth";
    };
  }
}
