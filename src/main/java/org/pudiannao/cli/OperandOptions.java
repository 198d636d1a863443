package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.TensorFile;
import org.pudiannao.systolic.Conv;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Tensor;
import org.pudiannao.systolic.Window;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where a layer's operands come from: files, or a seed. */
final class OperandOptions {
  @Option(
      names = "--ifmap",
      paramLabel = "FILE",
      description = "A .npy file: [M, K], or [batch, channels, height, width].")
  @Nullable Path ifmap;

  @Option(
      names = "--filter",
      paramLabel = "FILE",
      description =
          "A .npy file: [K, N], or [filters, channels a group, height, width]. The two files need no topology.")
  @Nullable Path filter;

  @Option(names = "--stride", paramLabel = "N|HxW", description = "Of those files' convolution.")
  @Nullable String stride;

  @Option(names = "--padding", paramLabel = "N|HxW", description = "Likewise.")
  @Nullable String padding;

  @Option(names = "--dilation", paramLabel = "N|HxW", description = "Likewise.")
  @Nullable String dilation;

  @Mixin Seed seed = new Seed();

  List<Path> files() {
    return Stream.<@Nullable Path>of(ifmap, filter).filter(Objects::nonNull).toList();
  }

  /** The type that all the files have; f32 if they differ, and int8 if there are none. */
  static DataType commonType(List<Path> files) {
    return files.stream()
        .map(file -> TensorFile.open(file).type())
        .reduce((a, b) -> a == b ? a : DataType.F32)
        .orElse(DataType.INT8);
  }

  /** The layer that the two files' shapes describe. */
  Layer layer() {
    if (ifmap == null || filter == null) {
      throw new IllegalArgumentException(
          "give both --ifmap and --filter, or say what the layer is with --topology or --gemm");
    }
    long[] in = TensorFile.open(ifmap).shape();
    long[] weights = TensorFile.open(filter).shape();
    String shapes =
        ifmap + " " + Arrays.toString(in) + " with " + filter + " " + Arrays.toString(weights);
    return Quantities.of("cannot multiply", shapes, () -> layer(in, weights));
  }

  /** Refuses the options of a convolution where they would have no effect. */
  void requireNoWindow() {
    if (stride != null || padding != null || dilation != null) {
      throw new IllegalArgumentException(
          "--stride, --padding and --dilation are for 4-D files without a topology, which has columns for them");
    }
  }

  Tensor ifmap(Layer layer, DataType type, Consumer<String> notes) {
    return operand(ifmap, type, layer.ifmapShape(), "ifmap " + layer.name(), notes);
  }

  Tensor filter(Layer layer, DataType type, Consumer<String> notes) {
    return operand(filter, type, layer.filterShape(), "filter " + layer.name(), notes);
  }

  /** A layer's seeded operands depend on its name, and not on which other layers are run. */
  private Tensor operand(
      @Nullable Path file, DataType type, long[] shape, String role, Consumer<String> notes) {
    if (file == null) return Tensor.random(type, seed.of(role), shape);
    TensorFile found = TensorFile.open(file);
    if (Arrays.equals(withoutLoneGroup(found.shape()), shape))
      return found.read(type, shape, notes);
    throw new IllegalArgumentException(
        file
            + " has the shape "
            + Arrays.toString(found.shape())
            + ", but the layer needs "
            + Arrays.toString(shape));
  }

  /** A GEMM of one group has no axis for it, though a file may. */
  private static long[] withoutLoneGroup(long[] shape) {
    return shape.length == 3 && shape[0] == 1 ? Arrays.copyOfRange(shape, 1, 3) : shape;
  }

  private Layer layer(long[] in, long[] weights) {
    int rank = in.length;
    if (rank != weights.length || rank < 2 || rank > 4) {
      throw new IllegalArgumentException(
          "both need 2 axes (GEMM), 3 (groups of them) or 4 (convolution)");
    }
    if (Arrays.stream(in).anyMatch(OperandOptions::isNoSize)
        || Arrays.stream(weights).anyMatch(OperandOptions::isNoSize)) {
      throw new IllegalArgumentException("an axis is empty or too long");
    }
    if (rank == 4) {
      if (in[1] % weights[1] != 0)
        throw new IllegalArgumentException("their channels do not match");
      return new Conv(
          "conv",
          (int) in[0],
          (int) in[1],
          (int) weights[0],
          (int) (in[1] / weights[1]),
          window(0, in[2], weights[2]),
          window(1, in[3], weights[3]));
    }
    requireNoWindow();
    if (in[rank - 1] != weights[rank - 2]) throw new IllegalArgumentException("their K differs");
    return new Gemm(
        "gemm", in[rank - 2], weights[rank - 1], in[rank - 1], rank == 3 ? (int) in[0] : 1);
  }

  private static boolean isNoSize(long size) {
    return size < 1 || size > Integer.MAX_VALUE;
  }

  private Window window(int axis, long input, long taps) {
    int zeros = side("--padding", padding, axis, 0);
    return new Window(
        (int) input,
        (int) taps,
        side("--stride", stride, axis, 1),
        zeros,
        zeros,
        side("--dilation", dilation, axis, 1));
  }

  private static int side(String option, @Nullable String text, int axis, int otherwise) {
    if (text == null) return otherwise;
    String both = text.matches("\\d+") ? text + "x" + text : text;
    return Quantities.of(option, text, () -> Quantities.sizes(both, "HxW")[axis]);
  }
}
