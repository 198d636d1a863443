package org.pudiannao.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.ScaleSimConfig;
import org.pudiannao.io.Topology;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.KnownNetwork;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Network;
import picocli.CommandLine.Option;

/** The options that say which layers to run. */
final class NetworkOptions {
  @Option(
      names = {"-t", "--topology"},
      paramLabel = "FILE|NAME",
      description =
          "A SCALE-Sim topology, or alexnet, vgg16, resnet18, resnet50 (default), mobilenet or bert.")
  @Nullable String topology;

  @Option(names = "--gemm", paramLabel = "MxNxK", description = "One matrix product instead.")
  @Nullable String gemm;

  @Option(
      names = "--layer",
      paramLabel = "NAME",
      split = ",",
      description = "Runs only the layers of these names.")
  List<String> only = new ArrayList<>();

  @Option(names = "--batch", paramLabel = "N", description = "Multiplies every layer's batch size.")
  int batch = 1;

  private @Nullable Path source;

  boolean isBlank() {
    return topology == null && gemm == null;
  }

  /** The file that {@link #network} read, if any. */
  @Nullable Path source() {
    return source;
  }

  Network network(DesignOptions design, Consumer<String> notes) {
    if (topology != null && gemm != null)
      throw new IllegalArgumentException("give either --topology or --gemm");
    if (gemm != null) return select(new Network(gemm, List.of(gemm(gemm))));
    String name =
        Optional.ofNullable(topology)
            .or(() -> design.config().flatMap(ScaleSimConfig::topology))
            .orElse(KnownNetwork.RESNET50.toString());
    Path file = Path.of(name);
    if (name.matches("[\\w-]+") && !Files.isRegularFile(file)) {
      return select(
          Names.find("network", name.replaceAll("[-_]", ""), KnownNetwork.values()).network());
    }
    source = file;
    Topology read = Topology.read(file);
    if (!read.ignoredColumns().isEmpty()) {
      notes.accept(file + ": unused columns: " + String.join(", ", read.ignoredColumns()));
    }
    return select(new Network(String.valueOf(file.getFileName()), read.layers()));
  }

  static Gemm gemm(String text) {
    return Quantities.of(
        "--gemm",
        text,
        () -> {
          int[] sizes = Quantities.sizes(text, "MxNxK");
          return new Gemm("gemm", sizes[0], sizes[1], sizes[2]);
        });
  }

  Network select(Network whole) {
    for (String name : only) {
      if (whole.layers().stream().noneMatch(layer -> layer.name().equalsIgnoreCase(name))) {
        throw new IllegalArgumentException(
            whole.name() + " has no layer '" + name + "'; run without --layer to see them");
      }
    }
    List<Layer> layers =
        whole.layers().stream()
            .filter(
                layer -> only.isEmpty() || only.stream().anyMatch(layer.name()::equalsIgnoreCase))
            .map(layer -> layer.batched(batch))
            .toList();
    return new Network(whole.name(), layers);
  }
}
