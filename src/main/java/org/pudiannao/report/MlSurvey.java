package org.pudiannao.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.pudiannao.chip.Precision;

/** All techniques at all precisions. Costs are those at the chip's own precision. */
public final class MlSurvey {
  private final Precision own;
  private final Map<String, Map<Precision, MlReport>> reports = new LinkedHashMap<>();
  private final List<String> failures = new ArrayList<>();

  public MlSurvey(Precision own) {
    this.own = own;
  }

  public void add(MlReport report) {
    reports
        .computeIfAbsent(report.name, _ -> new EnumMap<>(Precision.class))
        .put(report.config.precision(), report);
  }

  /** Notes why a technique gave no result, unless that is known. */
  public void addFailure(String name, String reason) {
    String failure = name + ": " + reason;
    if (!failures.contains(failure)) failures.add(failure);
  }

  /** Fails if no technique gave a result. */
  public void requireAny() {
    if (reports.isEmpty()) throw new IllegalArgumentException(failures.getFirst());
  }

  public String text() {
    return quality()
        + "\n"
        + costs()
        + (failures.isEmpty() ? "" : "\n" + String.join("\n", failures) + "\n");
  }

  public Map<String, Object> fields() {
    List<Map<String, Object>> results =
        reports.values().stream()
            .flatMap(all -> all.values().stream())
            .map(MlReport::fields)
            .toList();
    return Insight.fields("results", results, "failures", failures);
  }

  public Page page() {
    Page page = new Page("Seven machine-learning techniques on PuDianNao");
    page.heading("Quality")
        .paragraph(
            "Mixed precision is the published design: 16 bits in the Adder, the Multiplier and the"
                + " Adder tree, and 32 in the Counter, Acc and Misc. Accuracy and R2 are those of"
                + " the test rows, and inertia is that of the training rows.")
        .table(quality());
    failures.forEach(page::paragraph);
    page.heading("Cost at " + own + " precision")
        .paragraph(
            "Training and prediction together. Utilisation is the share of the peak, and busy the"
                + " share of cycles in which the units took operands.")
        .table(costs());
    List<String> names = measured().stream().map(report -> report.name).toList();
    if (names.isEmpty()) return page;
    page.chart(new BarChart("Speed", "GOP/s", names).series("GOP/s", each(r -> r.gops(r.total))));
    page.chart(
        new BarChart("DMA traffic", "bytes", names)
            .series("tiled", each(report -> (double) report.total.dmaBytes()))
            .series("without tiling", each(report -> (double) report.total.untiledDmaBytes()))
            .log());
    measured().forEach(report -> report.addTo(page));
    return page;
  }

  private TextTable quality() {
    List<String> header = new ArrayList<>(List.of("technique", "measure"));
    for (Precision precision : Precision.values()) header.add(precision.toString());
    TextTable table = new TextTable(header.toArray(String[]::new));
    reports.forEach(
        (name, all) -> {
          List<String> cells = new ArrayList<>(List.of(name));
          cells.add(all.values().iterator().next().qualityName());
          for (Precision precision : Precision.values()) {
            MlReport report = all.get(precision);
            cells.add(report == null ? "-" : report.qualityText());
          }
          table.row(cells.toArray());
        });
    return table;
  }

  private TextTable costs() {
    TextTable table = MlReport.table("technique");
    measured().forEach(report -> report.addRow(table, report.name, report.total));
    return table;
  }

  private List<MlReport> measured() {
    return reports.values().stream()
        .flatMap(all -> all.values().stream())
        .filter(report -> report.config.precision() == own)
        .toList();
  }

  private double[] each(ToDoubleFunction<MlReport> figure) {
    return measured().stream().mapToDouble(figure).toArray();
  }
}
