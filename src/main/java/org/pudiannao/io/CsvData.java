package org.pudiannao.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.ml.Dataset;

/** A CSV table of features and targets, below any title and header. */
final class CsvData {

  private final BiFunction<List<String>, Integer, DataColumns> chooser;
  private final boolean quantities;
  private final List<double[]> rows = new ArrayList<>();
  private final CsvLabels labels = new CsvLabels();
  private final DoubleStream.Builder numbers = DoubleStream.builder();
  private List<String> header = List.of();
  private @Nullable DataColumns columns;

  /** The chooser takes the columns' names, if they have any, and their number. */
  CsvData(BiFunction<List<String>, Integer, DataColumns> chooser, boolean quantities) {
    this.chooser = chooser;
    this.quantities = quantities;
  }

  DataFile read(Path file) {
    CsvInput.forEach(file, row -> take(CsvNumbers.splitAtBlanks(row)));
    if (columns == null) throw new IllegalArgumentException(file + " holds no rows of numbers");
    if (!labels.all.isEmpty()) {
      if (labels.dropTotal()) rows.removeLast();
      labels.check(columns.target());
    }
    double[][] all = rows.toArray(double[][]::new);
    Dataset data =
        columns.target() < 0
            ? Dataset.of(all)
            : quantities ? Dataset.of(all, numbers.build().toArray()) : Dataset.of(all, labels.all);
    return new DataFile(data, columns, quantities);
  }

  private void take(CsvRow row) {
    int width = row.cells().size();
    if (columns == null) {
      if (isHeading(row.cells())) {
        header = row.cells();
        return;
      }
      // One cell above several columns is a title.
      if (header.size() == 1 && width > 1) header = List.of();
      columns = chooser.apply(header, header.isEmpty() ? width : header.size());
    }
    if (width != columns.width()) {
      throw row.error(
          ("column " + (Math.min(width, columns.width()) + 1))
              + (width < columns.width() ? " is empty" : " is one too many")
              + ("; this row has " + width + " cells, and the table " + columns.width()));
    }
    double[] features = new double[columns.features().size()];
    for (int i = 0; i < features.length; i++) features[i] = number(row, columns.features().get(i));
    rows.add(features);
    int target = columns.target();
    if (target < 0) return;
    if (row.cell(target).isEmpty()) throw empty(row, target);
    if (quantities) numbers.add(number(row, target));
    else labels.add(row, target, () -> number(row, target));
  }

  private boolean isHeading(List<String> cells) {
    if (cells.size() == header.size() && cells.size() > 1) return false;
    // Pandas numbers the columns that have no name.
    List<String> inner = cells.subList(cells.getFirst().isEmpty() ? 1 : 0, cells.size() - 1);
    boolean numbered =
        inner.size() > 3
            && IntStream.range(0, inner.size()).allMatch(i -> inner.get(i).equals("" + i));
    return numbered || cells.stream().noneMatch(CsvNumbers::isNumber);
  }

  private static double number(CsvRow row, int column) {
    String cell = row.cell(column);
    if (cell.isEmpty()) throw empty(row, column);
    double value = Decimals.toDouble(cell);
    if (Double.isFinite(value)) return value;
    if (!CsvNumbers.isNumber(cell)) throw CsvNumbers.error(row, column, "is not a number");
    value = Double.parseDouble(CsvNumbers.plain(row, column));
    if (Double.isInfinite(value)) throw CsvNumbers.error(row, column, "is too large");
    return value;
  }

  private static IllegalArgumentException empty(CsvRow row, int column) {
    return row.error("column " + (column + 1) + " is empty");
  }
}
