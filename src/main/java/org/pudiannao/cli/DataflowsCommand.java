package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.CsvOutput;
import org.pudiannao.report.DataflowReport;
import org.pudiannao.report.DesignText;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.DataflowStudy;
import org.pudiannao.systolic.Datapath;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Reference;
import org.pudiannao.systolic.Tensor;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "dataflows",
    description =
        "Executes one problem on every datapath, from one MAC to a mesh (4x4 by default), side by side.",
    sortOptions = false,
    footer = "%nExample: pudiannao systolic dataflows --conv 19x4 --array 4x4")
final class DataflowsCommand implements Callable<Integer> {
  @Option(
      names = "--gemm",
      paramLabel = "MxNxK",
      description = "A matrix product. Default: 16x8x8.")
  @Nullable String gemm;

  @Option(
      names = "--conv",
      paramLabel = "INPUTSxWEIGHTS",
      description = "A 1-D convolution instead.")
  @Nullable String conv;

  @Mixin MeshOptions mesh = new MeshOptions();

  @Mixin Seed seed = new Seed();

  @Option(names = "--csv", paramLabel = "FILE", description = "Writes a row a datapath.")
  @Nullable Path csv;

  @Mixin Destinations to = new Destinations();

  @Override
  public Integer call() {
    to.requireOwnOptions();
    to.writes(csv, to.html);
    Accelerator design = MeshOptions.only(mesh.space(Accelerator.DEFAULT.withArray(4, 4)));
    Layer layer = problem();
    DataflowStudy study = new DataflowStudy(design, layer);
    Tensor ifmap = Tensor.random(design.type(), seed.of("ifmap"), layer.ifmapShape());
    Tensor filter = Tensor.random(design.type(), seed.of("filter"), layer.filterShape());
    DataflowReport report =
        new DataflowReport(
            "%s with M = %s, N = %s and K = %s, in %s, on up to %s PEs"
                .formatted(
                    layer.name(),
                    layer.m(),
                    layer.n(),
                    layer.k(),
                    design.type(),
                    DesignText.array(design)));
    boolean passed = true;
    try (Progress progress = new Progress("datapaths", Datapath.values().length)) {
      for (Datapath datapath : Datapath.values()) {
        DataflowStudy.Outcome outcome = study.run(datapath, ifmap, filter);
        Reference.Check check = Reference.check(layer, ifmap, filter, outcome.ofmap());
        passed &= check.passed();
        report.add(outcome, check);
        progress.advance(1);
      }
    }
    if (csv != null) CsvOutput.write(csv, report.records());
    if (to.html != null) report.page().save(to.html);
    to.print(() -> Map.of("datapaths", report.records()), report::text);
    return passed ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private Layer problem() {
    String text = conv;
    if (text == null) return NetworkOptions.gemm(Objects.requireNonNullElse(gemm, "16x8x8"));
    if (gemm != null) throw new IllegalArgumentException("give either --gemm or --conv");
    return Quantities.of(
        "--conv",
        text,
        () -> {
          int[] sizes = Quantities.sizes(text, "INPUTSxWEIGHTS");
          return DataflowStudy.convolution("conv", sizes[0], sizes[1]);
        });
  }
}
