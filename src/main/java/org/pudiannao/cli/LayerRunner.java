package org.pudiannao.cli;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.FileProblem;
import org.pudiannao.io.TensorFile;
import org.pudiannao.report.LayerRow;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.MeshState;
import org.pudiannao.systolic.Reference;
import org.pudiannao.systolic.Simulator;
import org.pudiannao.systolic.Tensor;

/**
 * Computes layers' values, holding one layer's tensors at a time, and checks and saves them.
 *
 * @param output a .npy file for the ofmap, or a folder for all three tensors of each layer
 */
record LayerRunner(
    Simulator simulator,
    OperandOptions operands,
    boolean check,
    @Nullable Path output,
    Consumer<String> notes) {
  private static final int CHECKSUM_CHUNK = 1 << 16;

  static boolean isFile(Path output) {
    return output.toString().toLowerCase(Locale.ROOT).endsWith(".npy");
  }

  /** Uses the clocked engine if there is an observer, and otherwise the values engine. */
  List<LayerRow> run(List<Layer> layers, @Nullable Consumer<MeshState> observer) {
    if (output != null && !isFile(output)) createFolder(output);
    List<LayerRow> rows = new ArrayList<>();
    try (Progress progress = new Progress("MACs", layers.stream().mapToLong(Layer::macs).sum())) {
      for (Layer layer : layers) {
        try {
          rows.add(run(layer, rows.size() + 1, observer));
        } catch (OutOfMemoryError e) {
          throw new IllegalArgumentException(
              "the tensors of '"
                  + layer.name()
                  + "' do not fit in memory; use --engine counts, or set JAVA_OPTS=-Xmx with more",
              e);
        }
        progress.advance(layer.macs());
      }
    }
    return rows;
  }

  private LayerRow run(Layer layer, int number, @Nullable Consumer<MeshState> observer) {
    DataType type = simulator.design().type();
    Tensor ifmap = operands.ifmap(layer, type, notes);
    Tensor filter = operands.filter(layer, type, notes);
    Simulator.Result result =
        observer == null
            ? simulator.values(layer, ifmap, filter)
            : simulator.clocked(layer, ifmap, filter, observer);
    Tensor ofmap = result.ofmap();
    if (output != null && isFile(output)) {
      TensorFile.write(output, ofmap);
    } else if (output != null) {
      String name = layer.name().replaceAll("[^\\w.-]", "_");
      String stem = number + "-" + name.substring(0, Math.min(name.length(), 100));
      if (operands.ifmap == null) TensorFile.write(output.resolve(stem + "-ifmap.npy"), ifmap);
      if (operands.filter == null) TensorFile.write(output.resolve(stem + "-filter.npy"), filter);
      TensorFile.write(output.resolve(stem + "-ofmap.npy"), ofmap);
    }
    return new LayerRow(
        layer,
        result.counts(),
        checksum(ofmap),
        check ? Reference.check(layer, ifmap, filter, ofmap) : null);
  }

  /** The CRC-32 of the elements' bytes, with a prefix that keeps it text in a spreadsheet. */
  private static String checksum(Tensor tensor) {
    CRC32 crc = new CRC32();
    MemorySegment bytes = tensor.segment();
    byte[] chunk = new byte[CHECKSUM_CHUNK];
    for (long at = 0; at < bytes.byteSize(); at += chunk.length) {
      int count = (int) Math.min(chunk.length, bytes.byteSize() - at);
      MemorySegment.copy(bytes, at, MemorySegment.ofArray(chunk), 0, count);
      crc.update(chunk, 0, count);
    }
    return "0x" + HexFormat.of().toHexDigits((int) crc.getValue());
  }

  private static void createFolder(Path folder) {
    try {
      boolean meantAsFile =
          Files.exists(folder) || folder.toString().matches(".*\\.\\p{Alpha}\\w{1,3}");
      if (meantAsFile && !Files.isDirectory(folder)) {
        throw new IOException("tensors go to a .npy file or a folder; for the figures, use --csv");
      }
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw FileProblem.writing(folder, e);
    }
  }
}
