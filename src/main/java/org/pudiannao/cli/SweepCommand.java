package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.SweepFile;
import org.pudiannao.report.SweepReport;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.DesignPoint;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sweep",
    description = {
      "Runs a network on many systolic arrays, and finds the Pareto fronts.",
      "The array, dataflow, buffers and bandwidth each take a list such as 16,32,48. A..B doubles and"
          + " A..B:STEP adds. With none of them, the sweep is the one in the example."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExample: pudiannao sweep --array 8..128x8..128 --dataflow os,ws,is \\",
      "    --sram 32K..2M --bandwidth 16..256 --csv sweep.csv --html sweep.html"
    })
final class SweepCommand implements Runnable {
  /** Layer evaluations in a batch: enough to hide its overhead, and little to lose in a kill. */
  private static final int BATCH_LAYERS = 20_000;

  private record Batch(List<DesignPoint> points, String rows) {}

  @Mixin NetworkOptions layers = new NetworkOptions();
  @Mixin DesignOptions designs = new DesignOptions();

  @Option(
      names = {"--csv", "-o", "--output"},
      paramLabel = "FILE",
      description =
          "Streams a row a design. Run the command again to resume, or to widen the sweep.")
  @Nullable Path csv;

  @Mixin Destinations to = new Destinations();

  @Mixin Threads threads = new Threads();

  @Override
  public void run() {
    threads.count();
    Network network = layers.network(designs, to::note);
    if (designs.isBlank()) {
      designs.mesh.array = "8..128x8..128";
      designs.dataflow = "os,ws,is";
      designs.sram = "32K..2M";
      designs.bandwidth = "16..256";
    }
    DesignSpace space = designs.space(DataType.INT8);
    to.reads(layers.source(), designs.config);
    to.writes(csv, to.html);
    SweepReport report = new SweepReport(network.name(), space);
    try (SweepFile file = csv == null ? null : new SweepFile(csv, network)) {
      sweep(network, space, file, report);
    }
    if (to.html != null) report.page().save(to.html);
    to.print(report::fields, report::text);
  }

  /** Batches are made on all threads, and written in order by this one. */
  private void sweep(
      Network network, DesignSpace space, @Nullable SweepFile file, SweepReport report) {
    BitSet done = file == null ? new BitSet() : file.resume(space, report::add);
    if (!done.isEmpty()) {
      to.note(csv + " already has " + done.cardinality() + " of " + space.size() + " designs");
    }
    int batch = Math.ceilDiv(BATCH_LAYERS, network.layers().size() + 10);
    try (Progress progress = new Progress("designs", space.size() - done.cardinality())) {
      IntStream.range(0, Math.ceilDiv(space.size(), batch))
          .mapToObj(
              i ->
                  IntStream.range(i * batch, Math.min(space.size(), (i + 1) * batch))
                      .filter(index -> !done.get(index)))
          .gather(
              Gatherers.mapConcurrent(
                  threads.count(), indices -> evaluate(indices, network, space, file)))
          .forEachOrdered(
              made -> {
                if (file != null) file.append(made.rows);
                made.points.forEach(report::add);
                progress.advance(made.points.size());
              });
    }
  }

  private static Batch evaluate(
      IntStream indices, Network network, DesignSpace space, @Nullable SweepFile file) {
    List<DesignPoint> points =
        indices.mapToObj(index -> DesignPoint.of(network, space.design(index))).toList();
    return new Batch(points, file == null ? "" : file.format(points));
  }
}
