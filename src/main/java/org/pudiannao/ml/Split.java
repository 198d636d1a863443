package org.pudiannao.ml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Rows to learn from, and rows to be tested on. */
public record Split(Dataset train, Dataset test) {
  private static final int FOLDS = 5;

  /**
   * 1,797 handwritten digits of 8×8 pixels. E. Alpaydin and C. Kaynak, Optical Recognition of
   * Handwritten Digits; CC BY 4.0.
   */
  public static Split digits() {
    return new Split(builtIn("digits-train.csv"), builtIn("digits-test.csv"));
  }

  /** 178 wines, with their alcohol as the target. M. Forina et al.; CC BY 4.0. */
  public static Split wine() {
    return new Split(builtIn("wine-train.csv"), builtIn("wine-test.csv"));
  }

  /**
   * Holds out one row, at random, of every five. Neither sorted rows nor classes that take turns
   * can skew that.
   */
  public static Split holdOut(Dataset all, long seed) {
    BitSet held = heldOut(all.size(), seed);
    return new Split(all.select(row -> !held.get(row)), all.select(held::get));
  }

  /** The rows, from 0, that {@link #holdOut} tests on. */
  public static BitSet heldOut(int rows, long seed) {
    if (rows < FOLDS) {
      throw new IllegalArgumentException(
          rows + " rows are too few to hold out a fifth for testing");
    }
    SplittableRandom random = new SplittableRandom(seed);
    BitSet held = new BitSet(rows);
    for (int at = 0; at + FOLDS <= rows; at += FOLDS) held.set(at + random.nextInt(FOLDS));
    return held;
  }

  /** Noisy clouds around random centres, to try any size on. */
  public static Split synthetic(int trainRows, int testRows, int features, int classes, long seed) {
    if (Math.min(Math.min(trainRows, testRows), Math.min(features, classes)) < 1) {
      throw new IllegalArgumentException("synthetic data needs a row, a feature and a class");
    }
    SplittableRandom random = new SplittableRandom(seed);
    // Whatever the features, two centres lie some seven deviations of the noise apart.
    double spread = 5 / Math.sqrt(features);
    double[][] centres = new double[classes][features];
    for (double[] centre : centres) Arrays.setAll(centre, _ -> spread * random.nextGaussian());
    return new Split(clouds(centres, trainRows, random), clouds(centres, testRows, random));
  }

  private static Dataset clouds(double[][] centres, int count, SplittableRandom random) {
    double[] targets = IntStream.range(0, count).mapToDouble(i -> i % centres.length).toArray();
    double[][] rows = new double[count][centres[0].length];
    for (int row = 0; row < count; row++) {
      double[] centre = centres[(int) targets[row]];
      Arrays.setAll(rows[row], i -> centre[i] + random.nextGaussian());
    }
    return Dataset.of(rows, targets);
  }

  private static Dataset builtIn(String name) {
    try (InputStream in = Objects.requireNonNull(Split.class.getResourceAsStream(name), name)) {
      List<double[]> lines =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .skip(1)
              .map(
                  line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
              .toList();
      int features = lines.getFirst().length - 1;
      return Dataset.of(
          lines.stream().map(line -> Arrays.copyOf(line, features)).toArray(double[][]::new),
          lines.stream().mapToDouble(line -> line[features]).toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
