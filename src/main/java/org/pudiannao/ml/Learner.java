package org.pudiannao.ml;

import java.util.List;
import java.util.SplittableRandom;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.chip.Probe;

/**
 * Trains models on a device. The same data, seed and chip give the same model and the same cycles,
 * whatever the engine and the threads.
 *
 * {@snippet :
 * try (Device device = Device.open()) {
 *   Split digits = Split.digits();
 *   Model model = new Learner(device).train(new Technique.Svm(), digits.train());
 *   double accuracy = model.predict(digits.test()).quality().orElseThrow();
 * }
 * }
 */
public final class Learner {
  /** Hears of a model's work, on the thread that asked for it. */
  public interface Listener {
    /** Training has come so far, from 0 to 1. */
    default void trained(double share) {}

    /** Likewise a prediction. */
    default void predicted(double share) {}

    /** The chip has run a generated program. */
    default void ran(MluProgram program, long cycles) {}
  }

  private final Device device;
  private long seed = 1;
  private int threads = 1;
  private Probe probe = new Probe();
  private Listener listener = new Listener() {};

  /** One with a seed of 1, which simulates on the calling thread. */
  public Learner(Device device) {
    this.device = device;
  }

  /** For k-means' starts, and a network's first weights and its batches. */
  public Learner withSeed(long value) {
    seed = value;
    return this;
  }

  /** Lets so many threads, from the common pool, simulate large programs. */
  public Learner withThreads(int count) {
    threads = count;
    return this;
  }

  /** Records the timeline of the latest model's training and predictions. */
  public Learner withProbe(Probe watching) {
    probe = watching;
    return this;
  }

  /** Reports progress, and each program. */
  public Learner withListener(Listener hearing) {
    listener = hearing;
    return this;
  }

  /**
   * Trains a model, which predicts on the same device.
   *
   * @throws IllegalArgumentException if the data does not suit the technique or the chip
   * @throws OverflowException if a value does not fit the chip's floats
   */
  public Model train(Technique technique, Dataset data) {
    Machine chip = new Machine(device, device.startMlu(probe).withThreads(threads), listener);
    SplittableRandom random = new SplittableRandom(seed);
    Predictor predictor =
        switch (technique) {
          case Technique.Knn knn -> new Neighbours(chip, data, knn.k());
          case Technique.KMeans means -> Clusters.of(chip, data, means, random);
          case Technique.NaiveBayes bayes -> new Bayes(chip, data, bayes.bins());
          case Technique.Svm svm -> new SupportVectors(chip, data, svm.cost());
          case Technique.LinearRegression _ -> new Regression(chip, data);
          case Technique.Tree tree -> new DecisionTree(chip, data, tree.bins());
          case Technique.Dnn dnn -> new Perceptron(chip, data, dnn, random);
        };
    listener.trained(1);
    boolean classifies = technique.metric() == Metric.ACCURACY;
    List<String> classes = classifies ? new Classes(data).names : List.of();
    return new Model(technique, chip, predictor, data.features(), classes);
  }
}
