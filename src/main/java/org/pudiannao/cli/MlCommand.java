package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Precision;
import org.pudiannao.chip.Probe;
import org.pudiannao.cli.DataOptions.Data;
import org.pudiannao.cli.TechniqueOptions.Name;
import org.pudiannao.io.OutputFile;
import org.pudiannao.io.PredictionFile;
import org.pudiannao.ml.Learner;
import org.pudiannao.ml.Metric;
import org.pudiannao.ml.Model;
import org.pudiannao.ml.Prediction;
import org.pudiannao.ml.Split;
import org.pudiannao.ml.Technique;
import org.pudiannao.report.MlReport;
import org.pudiannao.report.MlSurvey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ml",
    description = "Trains and predicts with one of seven techniques on the chip's MLU.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples: pudiannao ml svm",
      "          pudiannao ml tree --train plants.csv --target kind -o kinds.csv",
      "          pudiannao ml all --html ml.html"
    })
final class MlCommand implements Runnable {
  @Parameters(
      paramLabel = "TECHNIQUE",
      description =
          "knn, kmeans, bayes, svm, linreg, tree or dnn; or all, for a page of each at each"
              + " precision (ml.html, unless --html names it).")
  String technique = "";

  @Mixin DataOptions data = new DataOptions();
  @Mixin TechniqueOptions settings = new TechniqueOptions();

  @Mixin Seed seed = new Seed();

  @Option(
      names = "--precision",
      paramLabel = "16|mixed|32",
      description = "The bits of the MLU's stages. Default: mixed, as published.")
  @Nullable String precision;

  @Mixin ChipOptions chip = new ChipOptions();

  @Option(names = "--engine", paramLabel = "fast|interpreter", description = "Default: fast.")
  Engine engine = Engine.FAST;

  @Mixin Threads threads = new Threads();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Saves the predictions, as CSV or .npy.")
  @Nullable Path output;

  @Option(
      names = "--program",
      paramLabel = "FILE",
      description = "Saves the longest generated program as assembly.")
  @Nullable Path program;

  @Option(
      names = "--timeline",
      paramLabel = "FILE",
      description = "Writes transfers and instructions as Chrome JSON, which Perfetto opens.")
  @Nullable Path timeline;

  @Mixin Destinations to = new Destinations();

  @Override
  public void run() {
    Name name = Names.find("technique", technique, Name.values());
    settings.check(name);
    ChipConfig config = config();
    threads.count();
    to.reads(data.train, data.test, chip.file);
    try {
      if (name == Name.ALL) survey(config);
      else one(name, config);
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          "this needs more memory than the JVM has; raise it, as with JAVA_OPTS=-Xmx16g", e);
    }
  }

  private void one(Name name, ChipConfig config) {
    to.writes(output, program, timeline, to.html);
    Metric metric = settings.technique(name).metric();
    Data rows = data.load(metric, seed.value);
    if (output != null) {
      PredictionFile.check(
          output, metric == Metric.ACCURACY ? rows.split().train().labels() : List.of());
    }
    Probe probe = timeline == null ? new Probe() : new Probe().withTimeline();
    MlReport report = learn(name, config, rows, probe);
    if (output != null) PredictionFile.write(output, report.predictions(), rows.heldOut());
    if (timeline != null) InsightOptions.saveTimeline(timeline, probe, config, to.notes());
    if (to.html != null) report.page().save(to.html);
    to.print(report::fields, report::text);
  }

  /** Data that cannot be read at all is an error; data that suits only some techniques is not. */
  private void survey(ChipConfig config) {
    if (output != null || program != null || timeline != null) {
      throw new IllegalArgumentException("--output, --program and --timeline need one technique");
    }
    Path page = Objects.requireNonNullElse(to.html, Path.of("ml.html"));
    to.writes(page);
    Map<Name, Technique> techniques = new EnumMap<>(Name.class);
    EnumSet.range(Name.KNN, Name.DNN).forEach(one -> techniques.put(one, settings.technique(one)));
    Map<Metric, Data> loaded = new EnumMap<>(Metric.class);
    loaded.put(Metric.INERTIA, data.load(Metric.INERTIA, seed.value));
    MlSurvey survey = new MlSurvey(config.precision());
    techniques.forEach(
        (name, chosen) -> {
          for (Precision bits : Precision.values()) {
            try {
              Data rows = loaded.computeIfAbsent(chosen.metric(), m -> data.load(m, seed.value));
              survey.add(learn(name, config.withPrecision(bits), rows, new Probe()));
            } catch (IllegalArgumentException unsuited) {
              survey.addFailure(name.toString(), String.valueOf(unsuited.getMessage()));
            }
          }
        });
    survey.requireAny();
    survey.page().save(page);
    to.print(survey::fields, () -> survey.text() + "\nWrote " + page + "\n");
  }

  private MlReport learn(Name name, ChipConfig config, Data rows, Probe probe) {
    Technique chosen = settings.technique(name);
    Split split = rows.split();
    try (Device device = Device.open(config, engine);
        MlWatcher watcher = new MlWatcher(name.toString())) {
      Learner learner = new Learner(device).withSeed(seed.value).withThreads(threads.count());
      Model model = learner.withProbe(probe).withListener(watcher).train(chosen, split.train());
      watcher.startPredicting();
      Prediction prediction = model.predict(split.test());
      if (program != null) OutputFile.writeText(program, watcher.assembly());
      return new MlReport(
          name.toString(), chosen.metric(), config, rows.source(), split, model, prediction);
    }
  }

  private ChipConfig config() {
    if (precision == null) return chip.config();
    return chip.config()
        .withPrecision(
            switch (precision.toLowerCase(Locale.ROOT)) {
              case "16", "16-bit", "f16" -> Precision.F16;
              case "mixed" -> Precision.MIXED;
              case "32", "32-bit", "f32" -> Precision.F32;
              default ->
                  throw new IllegalArgumentException(
                      "--precision takes 16, mixed or 32, not '" + precision + "'");
            });
  }
}
