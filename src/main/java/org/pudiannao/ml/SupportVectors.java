package org.pudiannao.ml;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Route;

/**
 * An RBF machine for each pair of classes, which then vote. The kernel is exp(−|x − y|² / d), for d
 * standardised features.
 */
final class SupportVectors implements Predictor {
  private static final int MOST_CLASSES = 256;

  private static final Phase PREDICT =
      Phase.empty(
          "predict",
          "distances, exponentials, dot products; counts the votes, and finds the most",
          "standardises the rows");

  private final Machine chip;
  private final Scaler scaler;
  private final Misc.Table kernel;

  /** For each class, its support vectors. */
  private final Matrix[] vectors;

  /** For each class, their weights against each other class. */
  private final Matrix[] weights;

  /** What each class starts with against each later one. */
  private final Matrix biases;

  SupportVectors(Machine chip, Dataset data, double cost) {
    this.chip = chip;
    int[][] members = new Classes(data).members();
    int classes = members.length;
    if (classes > MOST_CLASSES) {
      throw new IllegalArgumentException(
          "an SVM takes up to " + MOST_CLASSES + " classes, not " + classes);
    }
    Scaler standard = Scaler.standard(data.rows);
    double shrinkage = standard.shrinkage(data.rows, Neighbours.LONGEST_ROW);
    scaler = standard.shrunk(shrinkage);
    kernel = chip.decay(shrinkage * shrinkage / Math.max(1, scaler.varying()));
    Matrix rows = scaler.rows(data.rows, chip.narrow);

    Matrix[] alphas = new Matrix[classes];
    Arrays.setAll(alphas, c -> Matrix.floats(members[c].length, classes));
    biases = Matrix.floats(classes, classes);
    int solved = 0;
    for (int a = 0; a < classes; a++) {
      for (int b = a + 1; b < classes; b++) {
        int first = members[a].length;
        int[] both = IntStream.concat(IntStream.of(members[a]), IntStream.of(members[b])).toArray();
        Smo machine = new Smo(chip, rows.gather(both), first, kernel, cost);
        biases.set(a, b, (float) machine.solve());
        for (int i = 0; i < both.length; i++) {
          if (i < first) alphas[a].set(i, b, (float) machine.alphas[i]);
          else alphas[b].set(i - first, a, (float) machine.alphas[i]);
        }
        chip.listener.trained(2.0 * ++solved / classes / (classes - 1));
      }
    }

    vectors = new Matrix[classes];
    weights = new Matrix[classes];
    for (int c = 0; c < classes; c++) {
      int[] support = support(alphas[c]);
      vectors[c] = rows.gather(members[c]).gather(support);
      weights[c] = alphas[c].gather(support).transposed();
    }
  }

  /** A class beats another if its vectors' pull against that one is the greater. */
  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    int classes = vectors.length;
    int n = rows.length;
    if (classes == 1) return new double[n];
    Matrix columns = scaler.columns(rows, chip.narrow);
    Matrix pulls = Matrix.floats(classes * classes, n);
    for (int c = 0; c < classes; c++) {
      Matrix near = new Matrix(chip.narrow, vectors[c].rows, n);
      chip.sums(Route.DISTANCE, vectors[c], columns, null, kernel, near);
      Matrix own = chip.sums(Route.DOT, weights[c], near, pulls.rows(c * classes, classes));
      chip.update(own, Route.ALU_ADD, biases.row(c).transposed().repeat(classes, n));
    }
    Matrix votes = Matrix.floats(classes, n);
    Matrix zeros = Matrix.constant(chip.narrow, 0, 1, classes);
    for (int c = 0; c < classes; c++) {
      Matrix against = pulls.everyNthRow(c, classes, classes);
      Matrix leads = chip.alu(pulls.rows(c * classes, classes), Route.ALU_SUB, against);
      chip.sums(Route.COUNT_LESS, zeros, leads, votes.row(c));
    }
    return Predictor.winners(chip.greatest(votes));
  }

  private static int[] support(Matrix alphas) {
    return IntStream.range(0, alphas.rows)
        .filter(row -> IntStream.range(0, alphas.columns).anyMatch(c -> alphas.get(row, c) > 0))
        .toArray();
  }
}
