package org.pudiannao.ml;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pudiannao.ml.Technique.KMeans.Units;
import org.pudiannao.mlu.Route;

/** k-means. The centroids pass through HotBuf, and the rows through ColdBuf. */
final class Clusters implements Predictor {
  private static final int STARTS = 10;
  private static final int MOST_ROUNDS = 300;
  private static final int WITHOUT_CLASSES = 8;

  /** A round that lowers the inertia by a smaller share is the last. */
  private static final double TOLERANCE = 1e-4;

  /** Keeps a 16-bit sum of the longest distances finite. */
  private static final float WEIGHT = 0x1p-5f;

  /** A feature whose whole range is so many times less than another's noise is drowned. */
  private static final double DROWNED = 2;

  /** Likewise beyond doubt: no two features of 8 bits are so far apart. */
  private static final double LOST = 256;

  private static final Phase SEED =
      Phase.empty("seed", "distances, their minima and sums", "scales the rows; draws candidates");
  private static final Phase ASSIGN =
      Phase.empty("assign", "distances, the smallest, and the inertia", "decides when to stop");
  private static final Phase UPDATE =
      Phase.empty("update", "sums each cluster's rows, and divides", "groups the rows by cluster");
  private static final Phase PREDICT =
      Phase.empty("predict", "distances, and the smallest", "scales the rows");

  private record Fit(Matrix centroids, Matrix nearest, double inertia) {}

  final double inertia;
  final boolean standardised;

  /** The largest deviation of any feature from the centroids, in its own units. */
  private final double noise;

  private final Machine chip;
  private final Scaler scaler;
  private final Matrix centroids;

  static Clusters of(
      Machine chip, Dataset data, Technique.KMeans settings, SplittableRandom random) {
    int k = settings.k() > 0 ? settings.k() : Classes.in(data);
    if (k == 0) k = Math.min(WITHOUT_CLASSES, data.size());
    if (k > data.size()) {
      throw new IllegalArgumentException(data.size() + " rows cannot fill " + k + " clusters");
    }
    Clusters first = new Clusters(chip, data, k, settings.units() == Units.STANDARD, random);
    boolean again = settings.units() == Units.AUTOMATIC && first.drowns(data.rows);
    return again ? new Clusters(chip, data, k, true, random) : first;
  }

  private Clusters(
      Machine chip, Dataset data, int k, boolean standardised, SplittableRandom random) {
    this.chip = chip;
    this.standardised = standardised;
    Scaler standard = Scaler.standard(data.rows);
    scaler =
        (standardised ? standard : standard.common()).within(data.rows, Neighbours.LONGEST_ROW);
    Matrix rows = scaler.rows(data.rows, chip.narrow);
    Matrix columns = scaler.columns(data.rows, chip.narrow);
    Fit best = settle(seed(k, rows, columns, random), rows, columns);
    for (int start = 1; start < STARTS; start++) {
      chip.listener.trained((double) start / STARTS);
      Fit fit = settle(seed(k, rows, columns, random), rows, columns);
      if (fit.inertia() < best.inertia()) best = fit;
    }
    centroids = best.centroids();
    double[] squares = squares(data.rows, Predictor.winners(best.nearest()));
    inertia = total(squares);
    noise = Math.sqrt(Arrays.stream(squares).max().orElseThrow() / data.size());
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    return Predictor.winners(chip.nearest(centroids, scaler.columns(rows, chip.narrow), 1));
  }

  double[][] centroids() {
    double[][] restored = new double[centroids.rows][centroids.columns];
    for (int c = 0; c < restored.length; c++) {
      for (int i = 0; i < centroids.columns; i++) {
        restored[c][i] = scaler.restore(centroids.get(c, i), i);
      }
    }
    return restored;
  }

  double inertia(double[][] rows, double[] clusters) {
    return total(squares(rows, clusters));
  }

  /**
   * Features may differ in size because the clusters lie far apart in some. Only the noise that is
   * left within the clusters can drown the others.
   */
  private boolean drowns(double[][] rows) {
    double[] ranges =
        IntStream.range(0, centroids.columns)
            .mapToObj(i -> Arrays.stream(rows).mapToDouble(row -> row[i]).summaryStatistics())
            .mapToDouble(values -> values.getMax() - values.getMin())
            .filter(range -> range > 0)
            .sorted()
            .toArray();
    if (ranges.length == 0) return false;
    return DROWNED * ranges[(ranges.length - 1) / 2] < noise || LOST * ranges[0] < noise;
  }

  /** Each feature's part of the inertia. */
  private double[] squares(double[][] rows, double[] clusters) {
    double[][] centres = centroids();
    double[] squares = new double[centroids.columns];
    for (int row = 0; row < rows.length; row++) {
      double[] centre = centres[(int) clusters[row]];
      for (int i = 0; i < centre.length; i++) squares[i] += Scaler.square(rows[row][i] - centre[i]);
    }
    return squares;
  }

  private static double total(double[] squares) {
    double sum = Arrays.stream(squares).sum();
    if (Double.isFinite(sum)) return sum;
    throw new IllegalArgumentException("the inertia is more than a double holds; use larger units");
  }

  /** Greedy k-means++: of a few rows drawn by their distance, the one that helps most. */
  private Matrix seed(int k, Matrix rows, Matrix columns, SplittableRandom random) {
    chip.enter(SEED);
    int[] chosen = new int[k];
    chosen[0] = random.nextInt(rows.rows);
    Matrix closest = chip.sums(Route.DISTANCE, rows.row(chosen[0]), columns);
    for (int c = 1; c < k; c++) {
      int[] candidates = draw(closest, 2 + (int) StrictMath.log(k), random);
      Matrix distances = chip.sums(Route.DISTANCE, rows.gather(candidates), columns);
      chip.update(distances, Route.ALU_MIN, closest.repeat(distances.rows, distances.columns));
      Matrix totals = totals(distances);
      int best = 0;
      for (int i = 1; i < totals.rows; i++) if (totals.get(i, 0) < totals.get(best, 0)) best = i;
      chosen[c] = candidates[best];
      closest = distances.row(best);
    }
    return chip.alu(null, Route.ALU_MOVE, rows.gather(chosen), Matrix.floats(k, rows.columns));
  }

  private static int[] draw(Matrix weights, int count, SplittableRandom random) {
    double[] upTo = new double[weights.columns];
    Arrays.setAll(upTo, i -> (i == 0 ? 0 : upTo[i - 1]) + weights.get(0, i));
    return random
        .doubles(count)
        .mapToInt(share -> Arrays.binarySearch(upTo, share * upTo[upTo.length - 1]))
        .map(found -> found < 0 ? -found - 1 : found)
        .toArray();
  }

  private Fit settle(Matrix means, Matrix rows, Matrix columns) {
    int[] all = IntStream.range(0, rows.rows).toArray();
    double before = Double.POSITIVE_INFINITY;
    for (int round = 1; ; round++) {
      chip.enter(ASSIGN);
      Matrix nearest = chip.nearest(means, columns, 1);
      double now = totals(nearest.row(0)).get(0, 0);
      if (now >= before * (1 - TOLERANCE) || round == MOST_ROUNDS) {
        return new Fit(means, nearest, now);
      }
      before = now;
      chip.enter(UPDATE);
      int[] clusterOf = Arrays.stream(all).map(row -> nearest.whole(1, row)).toArray();
      int[][] members = Classes.group(all, clusterOf, means.rows);
      Matrix sizes = Matrix.floats(means.rows, 1);
      for (int c = 0; c < members.length; c++) {
        int size = members[c].length;
        sizes.set(c, 0, (float) Math.max(1, size)); // An empty cluster stays where it is.
        if (size == 0) continue;
        Matrix ones = Matrix.constant(chip.narrow, 1, 1, size);
        chip.sums(Route.DOT, ones, rows.gather(members[c]), means.row(c));
      }
      chip.update(means, Route.ALU_DIV, sizes.repeat(means.rows, means.columns));
    }
  }

  /** Each row's sum, times a constant. */
  private Matrix totals(Matrix distances) {
    Matrix weights = Matrix.constant(chip.narrow, WEIGHT, distances.columns, 1);
    return chip.sums(Route.DOT, distances, weights);
  }
}
