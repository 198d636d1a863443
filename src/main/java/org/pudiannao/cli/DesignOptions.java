package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.ScaleSimConfig;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Memory.Buffer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe a whole accelerator or, given lists, many. */
final class DesignOptions {
  @Option(
      names = {"-c", "--config"},
      paramLabel = "FILE",
      description = "A SCALE-Sim configuration. The options below override it.")
  @Nullable Path config;

  @Mixin MeshOptions mesh = new MeshOptions();

  @Option(
      names = "--dataflow",
      paramLabel = "NAME",
      description = "Output, weight or input stationary: os, ws or is.")
  @Nullable String dataflow;

  @Option(
      names = "--sram",
      paramLabel = "BYTES",
      description = "The size of each of the three buffers, such as 256K.")
  @Nullable String sram;

  @Option(names = "--ifmap-sram", paramLabel = "BYTES", description = "Of the ifmap's alone.")
  @Nullable String ifmapSram;

  @Option(names = "--filter-sram", paramLabel = "BYTES", description = "Of the filter's alone.")
  @Nullable String filterSram;

  @Option(
      names = "--accumulator",
      paramLabel = "BYTES",
      description = "Of the partial sums' alone.")
  @Nullable String accumulator;

  @Option(
      names = "--bandwidth",
      paramLabel = "BYTES",
      description = "DRAM bytes a cycle, or 'unlimited'.")
  @Nullable String bandwidth;

  private @Nullable ScaleSimConfig loaded;

  Optional<ScaleSimConfig> config() {
    if (config != null && loaded == null) loaded = ScaleSimConfig.read(config);
    return Optional.ofNullable(loaded);
  }

  boolean isBlank() {
    return Stream.<@Nullable Object>of(
            config, mesh.array, dataflow, sram, ifmapSram, filterSram, accumulator, bandwidth)
        .allMatch(Objects::isNull);
  }

  DesignSpace space(DataType usualType) {
    Accelerator base = config().map(ScaleSimConfig::design).orElse(Accelerator.DEFAULT);
    DesignSpace space = mesh.space(base.withType(usualType));
    space =
        vary(
            space,
            "--dataflow",
            dataflow,
            name -> List.of(Names.find("dataflow", name, Dataflow.values())),
            space::dataflows);
    List<Buffer> rest = new ArrayList<>(List.of(Buffer.values()));
    if (ifmapSram != null) rest.remove(Buffer.IFMAP);
    if (filterSram != null) rest.remove(Buffer.FILTER);
    if (accumulator != null) rest.remove(Buffer.ACCUMULATOR);
    if (!rest.isEmpty()) space = resize(space, "--sram", sram, rest);
    space = resize(space, "--ifmap-sram", ifmapSram, List.of(Buffer.IFMAP));
    space = resize(space, "--filter-sram", filterSram, List.of(Buffer.FILTER));
    space = resize(space, "--accumulator", accumulator, List.of(Buffer.ACCUMULATOR));
    return vary(space, "--bandwidth", bandwidth, Quantities::bandwidths, space::bandwidths);
  }

  private static DesignSpace resize(
      DesignSpace space, String option, @Nullable String text, List<Buffer> buffers) {
    return vary(space, option, text, Quantities::bytes, sizes -> space.buffers(buffers, sizes));
  }

  private static <T> DesignSpace vary(
      DesignSpace unchanged,
      String option,
      @Nullable String text,
      Function<String, List<T>> item,
      Function<List<T>, DesignSpace> varied) {
    if (text == null) return unchanged;
    return Quantities.of(option, text, () -> varied.apply(Quantities.list(text, item)));
  }
}
