package org.pudiannao.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Probe;
import org.pudiannao.chip.Run;
import org.pudiannao.io.FloatFile;
import org.pudiannao.io.FloatOutput;
import org.pudiannao.report.RunSummary;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Runs a function or assembly on the simulated chip, on files or seeded inputs.",
    footer = {
      "%nExamples:",
      "  pudiannao run tanh --type f16 --elements 50000 --array 8x8 --lanes",
      "  pudiannao run sin -i angles.npy -o sines.csv --timeline sin.json"
    })
@SuppressWarnings("NullAway.Init")
final class RunCommand implements Runnable {
  private static final long MOST_ELEMENTS = 10_000_000_000L;

  /** Judging a result takes twenty times as long as reading, computing and writing it. */
  private static final long SAMPLE = 1 << 20;

  @Parameters(paramLabel = "FUNCTION|FILE", description = Target.HELP)
  String function;

  @Mixin ChipOptions chip;
  @Mixin InsightOptions insight;

  @Option(
      names = {"-i", "--input"},
      paramLabel = "FILE",
      description = ".npy, .csv, or raw floats in .f32, .f16 or .bin. Give it twice for x and y.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Saves the results, in any of those kinds of file.")
  @Nullable Path output;

  @Option(
      names = {"-n", "--elements"},
      paramLabel = "N",
      description = "How many seeded inputs, up to 10 billion. Default: a million.")
  @Nullable Long elements;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      converter = Types.class,
      description = "f32 or f16. Default: f32, unless the input files hold f16.")
  @Nullable ElementType type;

  @Option(names = "--simd-mask", description = Target.MASK_HELP)
  boolean masked;

  @Option(names = "--engine", paramLabel = "ENGINE", description = "fast (default) or interpreter.")
  Engine engine = Engine.FAST;

  @Option(
      names = "--ulp",
      negatable = true,
      description =
          "Measures the error of every result, or of none. Default: of every seeded input, and of a million from files.")
  @Nullable Boolean ulp;

  @Mixin Seed seed = new Seed();

  @Mixin Output to = new Output();

  @Override
  public void run() {
    to.readsFunction(function);
    to.reads(chip.file);
    inputs.forEach(to::reads);
    to.writes(output, insight.timeline);
    Target target = Target.named(function, masked);
    Probe probe = insight.probe();
    try (Device device = Device.open(chip.config(), engine);
        Workload workload = workload(target);
        FloatOutput results = output == null ? null : new FloatOutput(output, workload.layout())) {
      long start = System.nanoTime();
      Run run = device.start(target.program(), workload.type(), probe);
      Engine used = run.prepare(workload.layout().count());
      Duration warmUp = Duration.ofNanos(System.nanoTime() - start);
      Optional<BuiltIn> judge = target.builtIn().filter(_ -> ulp == null || ulp);
      long mostJudged = ulp == null && !inputs.isEmpty() ? SAMPLE : Long.MAX_VALUE;
      Pump pump = new Pump(run, target.program().inputs(), workload, judge, mostJudged);
      pump.drain(results);
      Counters counters = run.counters();

      insight.finish(probe, device.config(), to.notes());
      if (results != null) results.commit();
      workload.reportRounding(to::note);
      RunSummary.Chip design = new RunSummary.Chip(device.config(), workload.type(), run.plan());
      RunSummary.Host host = new RunSummary.Host(used, warmUp, pump.time());
      print(new RunSummary(target.name(), design, counters, pump.accuracy(), host), run, probe);
    }
  }

  private Workload workload(Target target) {
    boolean npy = output == null || FloatFile.of(output) == FloatFile.NPY;
    if (!inputs.isEmpty()) {
      if (elements != null)
        throw new IllegalArgumentException("give --elements or --input, not both");
      boolean anyOrder = npy && target.subject().isPresent() && insight.trace == null;
      return new FileWorkload(inputs, target.program().inputs(), type, anyOrder);
    }
    long count = Objects.requireNonNullElse(elements, 1_000_000L);
    if (count < 0 || count > MOST_ELEMENTS) {
      throw new IllegalArgumentException(
          "--elements must be from 0 to " + MOST_ELEMENTS + ", not " + count);
    }
    return Workload.seeded(
        target, Objects.requireNonNullElse(type, ElementType.F32), count, seed.value);
  }

  private void print(RunSummary summary, Run run, Probe probe) {
    Map<String, Object> fields = summary.fields();
    insight.addFields(probe, fields);
    long count = summary.counters().elements();
    to.print(() -> fields, () -> summary.text() + insight.text(probe, run.compilation(), count));
  }

  static final class Types implements ITypeConverter<ElementType> {
    @Override
    public ElementType convert(String name) {
      return Names.find("type", name, ElementType.values());
    }
  }
}
