package org.pudiannao.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pudiannao.ml.Dataset;

/** A data set from a CSV or {@code .npy} table. */
public final class DataFile {
  private final Dataset data;
  private final DataColumns columns;
  private final boolean quantities;

  DataFile(Dataset data, DataColumns columns, boolean quantities) {
    this.data = data;
    this.columns = columns;
    this.quantities = quantities;
  }

  /**
   * Reads training rows.
   *
   * @param target a column's name, its number from 1, "none", or null for the last column
   * @param quantities whether the targets must be numbers
   */
  public static DataFile read(Path file, @Nullable String target, boolean quantities) {
    return read(file, (names, width) -> DataColumns.choose(file, names, width, target), quantities);
  }

  /** Reads rows that have this file's features, and perhaps its target. */
  public Dataset readAlike(Path file) {
    return read(file, (names, width) -> columns.in(file, names, width), quantities).data;
  }

  public Dataset data() {
    return data;
  }

  public String targetName() {
    return columns.targetName();
  }

  private static DataFile read(
      Path file, BiFunction<List<String>, Integer, DataColumns> chooser, boolean quantities) {
    if (!FloatFile.extension(file).equals("npy")) {
      return new CsvData(chooser, quantities).read(file);
    }
    try (ArrayReader reader = ArrayReader.npy(file)) {
      List<Long> shape = reader.layout().shape();
      long count = reader.layout().count();
      if (shape.isEmpty() || shape.size() > 2 || count == 0 || count > Integer.MAX_VALUE) {
        throw new IllegalArgumentException(
            file + " has the shape " + shape + "; save a table of rows and columns");
      }
      int height = shape.getFirst().intValue();
      DataColumns columns = chooser.apply(List.of(), (int) count / height);
      return new DataFile(rows(reader, height, columns), columns, quantities);
    }
  }

  private static Dataset rows(ArrayReader reader, int height, DataColumns columns) {
    double[][] rows = new double[height][columns.features().size()];
    double[] targets = new double[height];
    double[] line = new double[columns.width()];
    for (int row = 0; row < height; row++) {
      reader.read(line);
      for (int i = 0, feature = 0; i < line.length; i++) {
        if (!Double.isFinite(line[i])) {
          throw new IllegalArgumentException(
              reader.file() + ": row " + (row + 1) + ", column " + (i + 1) + " is " + line[i]);
        }
        if (i == columns.target()) targets[row] = line[i];
        else rows[row][feature++] = line[i];
      }
    }
    return columns.target() < 0 ? Dataset.of(rows) : Dataset.of(rows, targets);
  }
}
