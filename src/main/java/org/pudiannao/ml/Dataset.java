package org.pudiannao.ml;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.pudiannao.mlu.Misc;

/**
 * Rows of features in their own units, with or without a target for each. The rows are not copied,
 * so leave them unchanged while they are in use.
 */
public final class Dataset {
  final double[][] rows;

  /** Empty unless the targets are labels. */
  private final List<String> labels;

  /** Empty unless they are numbers. */
  private final double[] numbers;

  private Dataset(double[][] rows, List<String> labels, double[] numbers) {
    this.rows = rows;
    this.labels = labels;
    this.numbers = numbers;
  }

  /**
   * Rows with no targets, to be clustered or predicted.
   *
   * @throws IllegalArgumentException unless there are rows of finite numbers, all of one length
   */
  public static Dataset of(double[][] rows) {
    return new Dataset(checked(rows, rows.length), List.of(), new double[0]);
  }

  /** Rows that each belong to a class. */
  public static Dataset of(double[][] rows, List<String> labels) {
    return new Dataset(checked(rows, labels.size()), List.copyOf(labels), new double[0]);
  }

  /** Rows that each have a number, which is a quantity or else names a class. */
  public static Dataset of(double[][] rows, double[] targets) {
    for (int row = 0; row < targets.length; row++) {
      if (!Double.isFinite(targets[row])) {
        throw new IllegalArgumentException(
            "the target of row " + (row + 1) + " is " + targets[row]);
      }
    }
    return new Dataset(checked(rows, targets.length), List.of(), targets.clone());
  }

  /** The number of rows. */
  public int size() {
    return rows.length;
  }

  /** The length of each. */
  public int features() {
    return rows[0].length;
  }

  /** Whether the rows have labels or numbers. */
  public boolean hasTargets() {
    return !labels.isEmpty() || numbers.length > 0;
  }

  /** The targets as text, with numbers in their shortest form; empty if there are none. */
  public List<String> labels() {
    return numbers.length == 0 ? labels : Arrays.stream(numbers).mapToObj(Dataset::label).toList();
  }

  /** How a number reads as a label: 3.0 is 3. */
  public static String label(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** The targets as quantities, or an error. */
  double[] numbers() {
    if (numbers.length > 0) return numbers;
    throw new IllegalArgumentException("regression needs a number as each row's target");
  }

  Dataset select(IntPredicate wanted) {
    int[] chosen = IntStream.range(0, size()).filter(wanted).toArray();
    return new Dataset(
        Arrays.stream(chosen).mapToObj(row -> rows[row]).toArray(double[][]::new),
        labels.isEmpty() ? labels : Arrays.stream(chosen).mapToObj(labels::get).toList(),
        numbers.length == 0
            ? numbers
            : Arrays.stream(chosen).mapToDouble(i -> numbers[i]).toArray());
  }

  private static double[][] checked(double[][] rows, int targets) {
    if (rows.length == 0 || rows[0].length == 0) {
      throw new IllegalArgumentException("a data set needs a row and a feature");
    }
    if (rows.length > Misc.Sort.MOST_ROWS) {
      throw new IllegalArgumentException("a data set has at most " + Misc.Sort.MOST_ROWS + " rows");
    }
    if (targets != rows.length) {
      throw new IllegalArgumentException(rows.length + " rows have " + targets + " targets");
    }
    for (int row = 0; row < rows.length; row++) {
      if (rows[row].length != rows[0].length) {
        throw new IllegalArgumentException(
            ("row " + (row + 1) + " has " + rows[row].length)
                + (" features, and the first has " + rows[0].length));
      }
      for (int column = 0; column < rows[row].length; column++) {
        if (Double.isFinite(rows[row][column])) continue;
        throw new IllegalArgumentException(
            "row " + (row + 1) + ", column " + (column + 1) + " is " + rows[row][column]);
      }
    }
    return rows.clone();
  }
}
