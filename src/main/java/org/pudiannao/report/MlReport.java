package org.pudiannao.report;

import static org.pudiannao.report.RunSummary.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.ml.Metric;
import org.pudiannao.ml.Model;
import org.pudiannao.ml.Phase;
import org.pudiannao.ml.Prediction;
import org.pudiannao.ml.Split;

/** One technique's training and prediction, as text, as values for JSON and as part of a page. */
public final class MlReport {
  final String name;
  final Metric metric;
  final ChipConfig config;
  final Phase total;
  private final String source;
  private final Split data;
  private final Model model;
  private final Prediction prediction;
  private final List<Phase> phases;

  /** {@code source} says where the data is from. */
  public MlReport(
      String name,
      Metric metric,
      ChipConfig config,
      String source,
      Split data,
      Model model,
      Prediction prediction) {
    this.name = name;
    this.metric = metric;
    this.config = config;
    this.source = source;
    this.data = data;
    this.model = model;
    this.prediction = prediction;
    phases = Stream.concat(model.training().stream(), prediction.phases().stream()).toList();
    total = Phase.total(phases);
  }

  public List<String> predictions() {
    return prediction.labels();
  }

  public String text() {
    return (name + ": " + subject() + "\n\n" + summary() + "\n" + costs() + "\n") + work();
  }

  public Map<String, Object> fields() {
    Map<String, Object> fields =
        Insight.fields(
            "technique", name,
            "precision", config.precision().toString(),
            "trainRows", data.train().size(),
            "testRows", data.test().size(),
            "features", data.train().features());
    quality().ifPresent(value -> fields.put(metric.name().toLowerCase(Locale.ROOT), value));
    if (metric == Metric.INERTIA) {
      fields.put("clusters", model.centroids().length);
      fields.put("standardised", model.isStandardised());
      fields.put("testInertia", prediction.quality().orElseThrow());
    }
    fields.putAll(figures(total));
    fields.put("peakGops", config.peakGops());
    fields.put("phases", phases.stream().map(this::fields).toList());
    return fields;
  }

  public Page page() {
    return addTo(new Page("Machine learning on PuDianNao"));
  }

  Page addTo(Page page) {
    page.heading(name).paragraph(subject() + ". " + qualityName() + ": " + qualityText() + ".");
    TextTable work = new TextTable("phase", "the chip", "the host");
    phases.forEach(phase -> work.row(phase.name(), phase.chip(), phase.host()));
    return page.table(costs()).table(work);
  }

  String qualityName() {
    return switch (metric) {
      case ACCURACY -> "accuracy";
      case R2 -> "R2";
      case INERTIA -> "inertia";
    };
  }

  /** For k-means that of the training rows, which is what it minimises. */
  OptionalDouble quality() {
    return metric == Metric.INERTIA ? model.inertia() : prediction.quality();
  }

  String qualityText() {
    return quality().isPresent() ? shown(quality().orElseThrow()) : "-";
  }

  double gops(Phase phase) {
    return phase.cycles() == 0
        ? 0
        : (double) phase.operations() / config.seconds(phase.cycles()) / 1e9;
  }

  /** Adds a phase's figures to a table from {@link #table}. */
  void addRow(TextTable table, String heading, Phase phase) {
    table.row(
        heading,
        phase.cycles(),
        format("%.1f", gops(phase)),
        format("%.1f%%", 100 * gops(phase) / config.peakGops()),
        format("%.1f%%", 100 * busy(phase)),
        format("%,.1f", 1e6 * config.joules(phase.cycles())),
        phase.dmaBytes(),
        phase.untiledDmaBytes());
  }

  static TextTable table(String first) {
    return new TextTable(
        first,
        "cycles",
        "GOP/s",
        "utilisation",
        "busy",
        "energy, uJ",
        "DMA bytes",
        "without tiling");
  }

  private String subject() {
    return format(
        "%s; %,d rows to train and %,d to test, of %,d features; %s precision",
        source,
        data.train().size(),
        data.test().size(),
        data.train().features(),
        config.precision());
  }

  private Columns summary() {
    Columns summary = new Columns();
    if (metric == Metric.INERTIA) {
      String test = shown(prediction.quality().orElseThrow());
      summary.row("clusters", format("%,d", model.centroids().length));
      summary.row(
          "features",
          model.isStandardised() ? "standardised, so that each weighs the same" : "as they are");
      summary.row("inertia", qualityText() + " in the data's own units; test rows " + test);
    } else {
      String lack = data.test().hasTargets() ? "targets that vary" : "targets";
      boolean known = quality().isPresent();
      summary.row(qualityName(), known ? qualityText() : "unknown: the test rows have no " + lack);
    }
    double saved = 1 - (double) total.dmaBytes() / (double) Math.max(1, total.untiledDmaBytes());
    return summary
        .row("chip time", format("%,.3f ms", 1e3 * config.seconds(total.cycles())))
        .row("peak", format("%,.0f GOP/s", config.peakGops()))
        .row("tiling", format("saves %.1f%% of the DMA traffic", 100 * saved));
  }

  private TextTable costs() {
    TextTable table = table("phase");
    phases.forEach(phase -> addRow(table, phase.name(), phase));
    addRow(table, total.name(), total);
    return table;
  }

  private Columns work() {
    Columns work = new Columns();
    for (Phase phase : phases) {
      work.row(phase.name(), "chip: " + phase.chip()).row("", "host: " + phase.host());
    }
    return work;
  }

  private Map<String, Object> fields(Phase phase) {
    Map<String, Object> fields = Insight.fields("name", phase.name());
    fields.putAll(figures(phase));
    fields.putAll(Insight.fields("chip", phase.chip(), "host", phase.host()));
    return fields;
  }

  private Map<String, Object> figures(Phase phase) {
    return Insight.fields(
        "cycles", phase.cycles(),
        "operations", phase.operations(),
        "gops", gops(phase),
        "utilisation", gops(phase) / config.peakGops(),
        "busy", busy(phase),
        "joules", config.joules(phase.cycles()),
        "dmaBytes", phase.dmaBytes(),
        "untiledDmaBytes", phase.untiledDmaBytes());
  }

  private String shown(double quality) {
    if (metric != Metric.INERTIA) return format("%.3f", quality);
    return format(quality >= 1e4 && quality < 1e15 ? "%,.0f" : "%.5g", quality);
  }

  private static double busy(Phase phase) {
    return (double) phase.busyCycles() / (double) Math.max(1, phase.cycles());
  }
}
