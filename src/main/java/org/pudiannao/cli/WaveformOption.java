package org.pudiannao.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.FileProblem;
import org.pudiannao.io.OutputFile;
import org.pudiannao.io.Waveform;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.MeshState;
import picocli.CommandLine.Option;

/** The option that records the mesh as a waveform. */
final class WaveformOption {
  /** About 3 GB. */
  private static final long MOST_PE_CYCLES = 50_000_000;

  @Option(
      names = "--vcd",
      paramLabel = "FILE",
      description = "Writes every register of the mesh as a waveform.")
  @Nullable Path file;

  /** Gives the work an observer, which writes the file if there is one, whole or not at all. */
  <T> T record(Accelerator design, long cycles, Function<Consumer<MeshState>, T> work) {
    if (file == null) return work.apply(_ -> {});
    if (cycles > MOST_PE_CYCLES / design.pes()) {
      throw new IllegalArgumentException(
          "a waveform holds up to %s PE cycles, and this is %s cycles of %s PEs; choose a smaller layer or array"
              .formatted(MOST_PE_CYCLES, cycles, design.pes()));
    }
    try (OutputFile output = OutputFile.open(file)) {
      T result;
      try (Writer writer = Files.newBufferedWriter(output.draft())) {
        result = work.apply(new Waveform(writer, design));
      }
      output.commit();
      return result;
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    } catch (UncheckedIOException e) {
      throw FileProblem.writing(file, Objects.requireNonNull(e.getCause()));
    }
  }
}
