package org.pudiannao.io;

import java.lang.foreign.MemorySegment;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Saves predictions, as CSV or as {@code .npy}, whole or not at all. */
public final class PredictionFile {
  private PredictionFile() {}

  /** Fails now if such labels could not be saved there later. */
  public static void check(Path file, List<String> labels) {
    if (FloatFile.extension(file).matches("tsv|f32|f16|bin|raw")) {
      throw new IllegalArgumentException(
          file + " is no name for predictions; save a .csv or a .npy");
    }
    if (isNpy(file) && !labels.stream().allMatch(CsvNumbers::isNumber)) {
      throw new IllegalArgumentException(file + " cannot hold labels that are words; save a .csv");
    }
  }

  /** If there are {@code rows}, counted from 0, a first column gives them, counted from 1. */
  public static void write(Path file, List<String> labels, int[] rows) {
    if (isNpy(file)) {
      npy(file, labels, rows);
      return;
    }
    CsvOutput.write(
        file,
        csv -> {
          csv.row(rows.length == 0 ? List.of("prediction") : List.of("row", "prediction"));
          for (int i = 0; i < labels.size(); i++) {
            String label = labels.get(i);
            Object cell = CsvNumbers.isNumber(label) ? new BigDecimal(label) : label;
            csv.row(rows.length == 0 ? List.of(cell) : List.of(rows[i] + 1, cell));
          }
        });
  }

  private static void npy(Path file, List<String> labels, int[] rows) {
    int width = rows.length == 0 ? 1 : 2;
    long height = labels.size();
    double[] numbers =
        IntStream.range(0, width * labels.size())
            .mapToDouble(
                i ->
                    i % width < width - 1
                        ? rows[i / 2] + 1
                        : Double.parseDouble(labels.get(i / width)))
            .toArray();
    List<Long> shape = width == 1 ? List.of(height) : List.of(height, 2L);
    OutputFile.write(
        file,
        draft -> {
          try (ArrayWriter writer = ArrayWriter.npy(draft, ArrayLayout.of(NumberType.F8, shape))) {
            writer.write(MemorySegment.ofArray(numbers));
          }
        });
  }

  private static boolean isNpy(Path file) {
    return FloatFile.extension(file).equals("npy");
  }
}
