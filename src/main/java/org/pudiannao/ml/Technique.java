package org.pudiannao.ml;

import java.util.List;

/** One of the seven techniques, with its settings. Each has a constructor with the defaults. */
public sealed interface Technique {
  /** The vote of the k nearest training rows, or of all if there are fewer. */
  record Knn(int k) implements Technique {
    /** Checks the setting. */
    public Knn {
      check("k", k, 1, 1 << 16);
    }

    /** Five neighbours. */
    public Knn() {
      this(5);
    }
  }

  /**
   * Lloyd's clustering: the best of ten starts by k-means++. It ignores the targets.
   *
   * @param k the clusters; 0 for as many as the data has classes, or 8 if it has none
   */
  record KMeans(int k, Units units) implements Technique {
    /** How much each feature weighs in a distance. */
    public enum Units {
      /** As {@link #OWN}, unless one feature then drowns others; if so, as {@link #STANDARD}. */
      AUTOMATIC,
      /** As its own values say, which gives the least inertia. */
      OWN,
      /** All the same. */
      STANDARD
    }

    /** Checks the setting. */
    public KMeans {
      check("k", k, 0, 1 << 16);
    }

    /** A cluster for each class, in automatic units. */
    public KMeans() {
      this(0, Units.AUTOMATIC);
    }
  }

  /** Naive Bayes over bins of about equal counts, with Laplace's smoothing. */
  record NaiveBayes(int bins) implements Technique {
    /** Checks the setting. */
    public NaiveBayes {
      check("bins", bins, 2, Bins.MOST);
    }

    /** Eight bins. */
    public NaiveBayes() {
      this(8);
    }
  }

  /**
   * Support vector machines with an RBF kernel, one for each pair of classes.
   *
   * @param cost C, the price of a row on the wrong side
   */
  record Svm(double cost) implements Technique {
    /** Checks the setting. */
    public Svm {
      if (!(cost >= 0.001 && cost <= 1000)) {
        throw new IllegalArgumentException("cost must be from 0.001 to 1000, not " + cost);
      }
    }

    /** A cost of 1. */
    public Svm() {
      this(1);
    }
  }

  /** Least squares. */
  record LinearRegression() implements Technique {}

  /**
   * A classification tree, grown by information gain until its leaves are pure.
   *
   * @param bins the most intervals between which a feature can be cut
   */
  record Tree(int bins) implements Technique {
    /** Checks the setting. */
    public Tree {
      check("bins", bins, 2, Bins.MOST);
    }

    /** 64 bins. */
    public Tree() {
      this(64);
    }
  }

  /**
   * A multi-layer perceptron with ReLU and softmax, trained by back-propagation.
   *
   * @param hidden the neurons in each hidden layer
   * @param epochs passes over the data; 0 for 20, or more if that is under 2,000 batches
   */
  record Dnn(List<Integer> hidden, int epochs) implements Technique {
    /** Checks the settings. */
    public Dnn {
      hidden = List.copyOf(hidden);
      check("the number of hidden layers", hidden.size(), 1, 16);
      hidden.forEach(neurons -> check("a hidden layer", neurons, 1, 4096));
      check("epochs", epochs, 0, 1_000_000);
    }

    /** One hidden layer of 96. */
    public Dnn() {
      this(List.of(96), 0);
    }
  }

  /** What judges its predictions. */
  default Metric metric() {
    if (this instanceof KMeans) return Metric.INERTIA;
    return this instanceof LinearRegression ? Metric.R2 : Metric.ACCURACY;
  }

  private static void check(String name, int value, int least, int most) {
    if (value >= least && value <= most) return;
    throw new IllegalArgumentException(
        name + " must be from " + least + " to " + most + ", not " + value);
  }
}
