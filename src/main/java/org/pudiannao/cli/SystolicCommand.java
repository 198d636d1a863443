package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.report.Animation;
import org.pudiannao.report.LayerRow;
import org.pudiannao.report.NetworkReport;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Counts;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Network;
import org.pudiannao.systolic.Simulator;
import org.pudiannao.systolic.Tensor;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "systolic",
    description = {
      "Simulates a network on a systolic array.",
      "The default design is 32x32 and ws, with 64K buffers and unlimited bandwidth."
    },
    subcommands = {DataflowsCommand.class, StreamCommand.class},
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  pudiannao systolic -t resnet50 --array 64x64 --sram 1M --bandwidth 64",
      "  pudiannao systolic --gemm 6x4x8 --array 4x4 --check --html gemm.html"
    })
final class SystolicCommand implements Callable<Integer> {
  enum Engine {
    COUNTS,
    VALUES,
    CLOCKED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Mixin NetworkOptions layers = new NetworkOptions();
  @Mixin DesignOptions designs = new DesignOptions();

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "counts, values or clocked. Default: the quickest that serves the other options.")
  @Nullable Engine engine;

  @Mixin OperandOptions operands = new OperandOptions();

  @Option(names = "--check", description = "Compares the results with a plain reference.")
  boolean check;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Saves one layer's result as .npy; or, given a folder, every layer's tensors.")
  @Nullable Path output;

  @Option(names = "--csv", paramLabel = "FILE", description = "Writes every figure of each layer.")
  @Nullable Path csv;

  @Mixin WaveformOption waveform = new WaveformOption();
  @Mixin Destinations to = new Destinations();

  @Mixin Threads threads = new Threads();

  @Override
  public Integer call() {
    Engine chosen = engine();
    Network network = network();
    Accelerator design =
        MeshOptions.only(designs.space(OperandOptions.commonType(operands.files())));
    Simulator simulator = new Simulator(design).withThreads(threads.count());
    checkFiles(network);
    List<Counts> counts = network.counts(design);
    long cycles = clockedCycles(Counts.total(counts));
    LayerRunner runner = new LayerRunner(simulator, operands, check, output, to::note);
    List<LayerRow> rows =
        switch (chosen) {
          case COUNTS ->
              IntStream.range(0, counts.size())
                  .mapToObj(i -> new LayerRow(network.layers().get(i), counts.get(i), null, null))
                  .toList();
          case VALUES -> runner.run(network.layers(), null);
          case CLOCKED ->
              waveform.record(design, cycles, observer -> runner.run(network.layers(), observer));
        };
    NetworkReport report = new NetworkReport(network.name(), design, chosen.toString(), rows);
    if (csv != null) report.saveCsv(csv);
    if (to.html != null) animation(simulator, network).addTo(report.page()).save(to.html);
    to.print(report::fields, report::text);
    return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private Engine engine() {
    boolean needsValues = check || output != null || !operands.files().isEmpty();
    Engine least =
        waveform.file != null ? Engine.CLOCKED : needsValues ? Engine.VALUES : Engine.COUNTS;
    if (engine == null) return least;
    if (engine.compareTo(least) >= 0) return engine;
    String option =
        waveform.file != null ? "--vcd needs" : "--check, --output and operand files need";
    throw new IllegalArgumentException(option + " --engine " + least + ", not " + engine);
  }

  private Network network() {
    if (layers.isBlank() && !operands.files().isEmpty()) {
      Layer layer = operands.layer();
      return layers.select(new Network(layer.name(), List.of(layer)));
    }
    operands.requireNoWindow();
    return layers.network(designs, to::note);
  }

  private void checkFiles(Network network) {
    Path result = output != null && LayerRunner.isFile(output) ? output : null;
    if (network.layers().size() > 1 && (result != null || !operands.files().isEmpty())) {
      throw new IllegalArgumentException(
          "a .npy file is for one layer, and %s has %s; choose one with --layer%s"
              .formatted(
                  network.name(),
                  network.layers().size(),
                  result == null ? "" : ", or give -o a folder"));
    }
    to.reads(layers.source(), designs.config, operands.ifmap, operands.filter);
    to.writes(result, csv, to.html, waveform.file);
  }

  /** Of the first layer that is small enough; it is empty if there is none. */
  private Animation animation(Simulator simulator, Network network) {
    Accelerator design = simulator.design();
    for (Layer layer : network.layers()) {
      if (!Animation.fits(design, clockedCycles(simulator.counts(layer)))) continue;
      Animation animation = new Animation(design, layer.name());
      Tensor ifmap = operands.ifmap(layer, design.type(), to::note);
      Tensor filter = operands.filter(layer, design.type(), to::note);
      animation.show("ifmap", ifmap);
      animation.show("filter", filter);
      animation.show("ifmap × filter", simulator.clocked(layer, ifmap, filter, animation).ofmap());
      return animation;
    }
    return new Animation(design, network.name());
  }

  private static long clockedCycles(Counts counts) {
    return counts.cycles().total() - counts.cycles().stall();
  }
}
