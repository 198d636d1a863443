package org.pudiannao.ml;

import java.util.List;
import java.util.OptionalDouble;

/** A model's answers for some rows. */
public final class Prediction {
  private final double[] values;
  private final List<String> labels;
  private final OptionalDouble quality;
  private final List<Phase> phases;

  Prediction(double[] values, List<String> labels, OptionalDouble quality, List<Phase> phases) {
    this.values = values;
    this.labels = labels;
    this.quality = quality;
    this.phases = phases;
  }

  /** Each row's quantity, its cluster, or the place of its label in {@link Model#classes}. */
  public double[] values() {
    return values.clone();
  }

  /** Each row's label, or else its value as text. */
  public List<String> labels() {
    return labels;
  }

  /** By the technique's {@link Metric}; empty if that needs targets which the rows lack. */
  public OptionalDouble quality() {
    return quality;
  }

  /** What it cost. */
  public List<Phase> phases() {
    return phases;
  }
}
