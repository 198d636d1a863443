package org.pudiannao.ml;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** What a {@link Learner} has trained. It predicts while its device is open. Thread-safe. */
public final class Model {
  /** The rows that are predicted together, which bounds the memory that they take. */
  private static final int BATCH = 512;

  private final Technique technique;
  private final Machine chip;
  private final Predictor predictor;
  private final int features;
  private final List<String> classes;
  private final List<Phase> training;

  Model(
      Technique technique, Machine chip, Predictor predictor, int features, List<String> classes) {
    this.technique = technique;
    this.chip = chip;
    this.predictor = predictor;
    this.features = features;
    this.classes = classes;
    this.training = chip.ledger.close();
  }

  /** What training cost. */
  public List<Phase> training() {
    return training;
  }

  /** The labels that it can predict; empty for k-means and regression. */
  public List<String> classes() {
    return classes;
  }

  /** For k-means, a row for each cluster, in the data's own units; otherwise none. */
  public double[][] centroids() {
    return predictor instanceof Clusters clusters ? clusters.centroids() : new double[0][];
  }

  /** Whether each feature weighs the same whatever its units, as only in k-means it may not. */
  public boolean isStandardised() {
    return !(predictor instanceof Clusters clusters) || clusters.standardised;
  }

  /** For k-means, the {@link Metric#INERTIA} of the training rows. */
  public OptionalDouble inertia() {
    return predictor instanceof Clusters clusters
        ? OptionalDouble.of(clusters.inertia)
        : OptionalDouble.empty();
  }

  /**
   * Predicts each row, and judges that by the targets if there are any.
   *
   * @throws IllegalArgumentException if the rows have other features than in training
   * @throws OverflowException if a row lies too far from the training rows for the chip's floats
   */
  public synchronized Prediction predict(Dataset data) {
    if (data.features() != features) {
      throw new IllegalArgumentException(
          "the model has " + features + " features, and these rows have " + data.features());
    }
    chip.ledger.close(); // A failed prediction may have left some.
    double[] values = new double[data.size()];
    for (int from = 0; from < values.length; from += BATCH) {
      int to = Math.min(values.length, from + BATCH);
      double[] batch = predictor.predict(Arrays.copyOfRange(data.rows, from, to));
      System.arraycopy(batch, 0, values, from, to - from);
      chip.listener.predicted((double) to / values.length);
    }
    List<String> labels = Arrays.stream(values).mapToObj(this::label).toList();
    return new Prediction(values, labels, quality(data, values, labels), chip.ledger.close());
  }

  private String label(double value) {
    return switch (technique.metric()) {
      case ACCURACY -> classes.get((int) value);
      case INERTIA, R2 -> Dataset.label(value);
    };
  }

  private OptionalDouble quality(Dataset data, double[] values, List<String> labels) {
    if (predictor instanceof Clusters clusters) {
      return OptionalDouble.of(clusters.inertia(data.rows, values));
    }
    if (!data.hasTargets()) return OptionalDouble.empty();
    if (technique.metric() == Metric.R2) return r2(data.numbers(), values);
    List<String> truth = data.labels();
    return IntStream.range(0, values.length)
        .map(row -> labels.get(row).equals(truth.get(row)) ? 1 : 0)
        .average();
  }

  /** Targets that do not vary have none. */
  private static OptionalDouble r2(double[] truth, double[] predicted) {
    Scaler scaler = Scaler.standard(Regression.column(truth));
    if (scaler.varying() == 0) return OptionalDouble.empty();
    return IntStream.range(0, truth.length)
        .mapToDouble(i -> scaler.scale(truth[i], 0) - scaler.scale(predicted[i], 0))
        .map(error -> 1 - error * error)
        .average();
  }
}
