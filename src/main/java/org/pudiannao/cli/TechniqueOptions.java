package org.pudiannao.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pudiannao.ml.Technique;
import org.pudiannao.ml.Technique.KMeans.Units;
import picocli.CommandLine.Option;

/** The techniques' own settings. */
final class TechniqueOptions {
  /** What the ml command can be asked for. */
  enum Name {
    KNN,
    KMEANS,
    BAYES,
    SVM,
    LINREG,
    TREE,
    DNN,
    ALL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = {"-k", "--k"},
      paramLabel = "N",
      description = "knn: the neighbours (5). kmeans: the clusters (one a class, or 8).")
  @Nullable Integer k;

  @Option(
      names = "--standardise",
      negatable = true,
      description =
          "kmeans: gives each feature the same weight, or keeps its units. Default: keeps them, unless one drowns others.")
  @Nullable Boolean standardise;

  @Option(
      names = "--bins",
      paramLabel = "N",
      description = "bayes (8) and tree (64): the most intervals of a feature.")
  @Nullable Integer bins;

  @Option(names = "--cost", paramLabel = "C", description = "svm: the price of an error (1).")
  @Nullable Double cost;

  @Option(
      names = "--hidden",
      paramLabel = "N",
      split = ",",
      description = "dnn: the neurons in each hidden layer (96).")
  @Nullable List<Integer> hidden;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "dnn: passes over the data (20, and at least 2,000 batches).")
  @Nullable Integer epochs;

  /** Refuses a setting that the technique would ignore. */
  void check(Name name) {
    check(name, "-k", k, Name.KNN, Name.KMEANS);
    check(name, "--standardise", standardise, Name.KMEANS);
    check(name, "--bins", bins, Name.BAYES, Name.TREE);
    check(name, "--cost", cost, Name.SVM);
    check(name, "--hidden", hidden, Name.DNN);
    check(name, "--epochs", epochs, Name.DNN);
  }

  Technique technique(Name name) {
    return switch (name) {
      case KNN -> k == null ? new Technique.Knn() : new Technique.Knn(k);
      case KMEANS -> new Technique.KMeans(requireNonNullElse(k, 0), units());
      case BAYES -> bins == null ? new Technique.NaiveBayes() : new Technique.NaiveBayes(bins);
      case SVM -> cost == null ? new Technique.Svm() : new Technique.Svm(cost);
      case LINREG -> new Technique.LinearRegression();
      case TREE -> bins == null ? new Technique.Tree() : new Technique.Tree(bins);
      case DNN ->
          new Technique.Dnn(
              requireNonNullElse(hidden, new Technique.Dnn().hidden()),
              requireNonNullElse(epochs, 0));
      case ALL -> throw new IllegalStateException("all is not one technique");
    };
  }

  private Units units() {
    if (standardise == null) return Units.AUTOMATIC;
    return standardise ? Units.STANDARD : Units.OWN;
  }

  private static void check(Name name, String option, @Nullable Object value, Name... takers) {
    if (value instanceof Integer number && number < 1) {
      throw new IllegalArgumentException(option + " must be at least 1, not " + number);
    }
    if (value == null || name == Name.ALL || List.of(takers).contains(name)) return;
    throw new IllegalArgumentException(option + " is for " + List.of(takers) + ", not " + name);
  }
}
