package org.pudiannao.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.pudiannao.io.CsvOutput;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Accesses;
import org.pudiannao.systolic.Counts;
import org.pudiannao.systolic.Reference;
import org.pudiannao.systolic.Traffic;

/** What a network cost on a systolic array: as text, JSON fields, CSV or a page. */
public final class NetworkReport {
  private final String network;
  private final Accelerator design;
  private final String engine;
  private final List<LayerRow> layers;
  private final LayerRow total;

  public NetworkReport(String network, Accelerator design, String engine, List<LayerRow> layers) {
    this.network = network;
    this.design = design;
    this.engine = engine;
    this.layers = layers;
    total =
        new LayerRow(
            null,
            Counts.total(layers.stream().map(LayerRow::counts).toList()),
            layers.getFirst().checksum() == null ? null : "",
            layers.stream()
                .map(LayerRow::check)
                .filter(Objects::nonNull)
                .reduce(Reference.Check::plus)
                .orElse(null));
  }

  /** False if a check found a wrong value. */
  public boolean passed() {
    Reference.Check check = total.check();
    return check == null || check.passed();
  }

  public String text() {
    return title() + "\n" + setting() + "\n\n" + table() + "\n" + summary();
  }

  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("network", network);
    fields.put("engine", engine);
    fields.put("design", DesignText.fields(design));
    fields.put("layers", layers.stream().map(LayerRow::fields).toList());
    fields.put("total", total.fields());
    return fields;
  }

  /** A row a layer. A total would be counted twice by whoever sums a column. */
  public void saveCsv(Path file) {
    CsvOutput.write(file, layers.stream().map(LayerRow::fields).toList());
  }

  public Page page() {
    Page page = new Page(title()).paragraph(setting());
    page.paragraph(DesignText.split(total.counts().cycles()));
    summary().lines().forEach(page::paragraph);
    return page.heading("Roofline")
        .paragraph(
            "A layer on the slope waits for DRAM, and one on the flat keeps every PE busy. Rest the pointer on a dot or a bar for its name.")
        .chart(roofline())
        .heading("Utilisation")
        .chart(
            bars("PE cycles that do a MAC", "percent")
                .series("utilisation", each(c -> 100 * c.utilisation())))
        .heading("Cycles")
        .paragraph(
            "In compute a vector enters the array. Load shifts the stationary tile in, fill and drain are the skew down the rows and across the columns, and stall is a wait for DRAM.")
        .chart(causes())
        .table(table());
  }

  private String title() {
    return network + " on a " + DesignText.array(design) + " " + design.dataflow() + " array";
  }

  private String setting() {
    return "%s, %s schedule, %s engine; %s"
        .formatted(design.type(), design.schedule(), engine, DesignText.memory(design.memory()));
  }

  private TextTable table() {
    TextTable table = new TextTable(total.header().toArray(String[]::new));
    layers.forEach(layer -> table.row(layer.cells()));
    return table.row(total.cells());
  }

  private String summary() {
    Accesses sram = total.counts().accesses();
    Traffic dram = total.counts().dram();
    return String.format(
        Locale.ROOT,
        """
        Elements read from SRAM: %,d ifmap, %,d filter, %,d partial sums
        Elements read from DRAM: %,d ifmap, %,d filter, %,d spilled partial sums
        No layer stalls at %s or more.
        """,
        sram.ifmapReads(),
        sram.filterReads(),
        sram.ofmapReads(),
        dram.ifmapReads(),
        dram.filterReads(),
        dram.ofmapReads(),
        DesignText.bandwidth(dram.bandwidthNeeded()));
  }

  private BarChart causes() {
    return bars("Where the cycles go", "cycles")
        .stacked()
        .series("compute", each(c -> (double) c.cycles().compute()))
        .series("load", each(c -> (double) c.cycles().load()))
        .series("fill", each(c -> (double) c.cycles().fill()))
        .series("drain", each(c -> (double) c.cycles().drain()))
        .series("stall", each(c -> (double) c.cycles().stall()));
  }

  private XyChart roofline() {
    List<XyChart.Point> points = new ArrayList<>();
    for (LayerRow layer : layers) {
      Counts counts = layer.counts();
      double intensity = (double) counts.macs() / counts.dram().bytes();
      points.add(new XyChart.Point(intensity, counts.utilisation() * counts.pes(), counts.name()));
    }
    var range = points.stream().mapToDouble(XyChart.Point::x).summaryStatistics();
    double peak = (double) design.pes();
    double bandwidth = design.memory().bandwidth();
    double ridge = Double.isFinite(bandwidth) ? peak / bandwidth : range.getMin();
    double[] x = {Math.min(ridge, range.getMin()) / 2, ridge, 2 * Math.max(ridge, range.getMax())};
    double[] y = {Math.min(peak, bandwidth * x[0]), peak, peak};
    return new XyChart(
            "Each layer, under the limits of the array and of DRAM",
            "MACs a DRAM byte",
            "MACs a cycle")
        .logX()
        .logY()
        .scatter("layers", points)
        .line("roof", x, y);
  }

  private BarChart bars(String title, String unit) {
    return new BarChart(title, unit, layers.stream().map(layer -> layer.counts().name()).toList());
  }

  private double[] each(ToDoubleFunction<Counts> figure) {
    return layers.stream().map(LayerRow::counts).mapToDouble(figure).toArray();
  }
}
