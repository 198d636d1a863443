package org.pudiannao.ml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Precision;
import org.pudiannao.chip.Setting;
import org.pudiannao.ml.Technique.KMeans.Units;

class TechniquesTest {
  private static final Split DIGITS = Split.digits();

  static List<Technique> classifiers() {
    return List.of(
        new Technique.Knn(),
        new Technique.NaiveBayes(),
        new Technique.Svm(),
        new Technique.Tree(),
        new Technique.Dnn(List.of(20, 12), 25));
  }

  /** What the powers of a year do not share is as little as 10⁻⁴ of them. */
  @ParameterizedTest
  @EnumSource
  void regressionTellsNearlyEqualFeaturesApart(Precision precision) {
    double[][] rows = new double[500][];
    double[] targets = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double year = 1900 + i / 4.0;
      rows[i] = new double[] {year, year * year, year * year * year, 2 * year};
      targets[i] = (year - 1910) * (year - 1960) * (year - 2015);
    }
    Split data = Split.holdOut(Dataset.of(rows, targets), 1);
    ChipConfig config = ChipConfig.DEFAULT.withPrecision(precision);
    assertThat(predict(config, new Technique.LinearRegression(), data).quality().orElseThrow())
        .isGreaterThan(0.999);
  }

  @Test
  void kMeansStandardisesWhereAFeatureWouldDrownOthers() {
    assertThat(kMeansFindsThreeInTurn(wild(300, 1)).isStandardised()).isTrue();
  }

  @Test
  void kMeansKeepsTheUnitsOfClustersThatLieFarApart() {
    SplittableRandom random = new SplittableRandom(1);
    double[][] rows = new double[300][];
    Arrays.setAll(
        rows, i -> new double[] {i % 3 * 500 + random.nextGaussian(), random.nextGaussian()});
    assertThat(kMeansFindsThreeInTurn(Dataset.of(rows)).inertia().orElseThrow())
        .isBetween(500.0, 700.0);
  }

  /** In training the three sum to 1, so the row to predict lies outside all that was seen. */
  @Test
  void aRedundantFeatureStaysHarmlessWhereItIsNoLongerSo() {
    double[][] rows = new double[100][3];
    double[] targets = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      rows[i][i % 7 % 3] = 1;
      targets[i] = 10 + i % 7 % 3;
    }
    Split data = new Split(Dataset.of(rows, targets), Dataset.of(new double[][] {{0, 0, 0}}));
    assertThat(predict(ChipConfig.DEFAULT, new Technique.LinearRegression(), data).values()[0])
        .isBetween(9.99, 12.01);
  }

  @Test
  void regressionFitsFewRowsThatAreNearlyInLine() {
    SplittableRandom random = new SplittableRandom(1);
    double[][] rows = new double[8][];
    Arrays.setAll(rows, i -> random.doubles(20, i, i + 0.01).toArray());
    Dataset data = Dataset.of(rows, random.doubles(rows.length).toArray());
    assertThat(quality(new Technique.LinearRegression(), new Split(data, data)))
        .isGreaterThan(0.999);
  }

  /** The figures are scikit-learn 1.9's. */
  @Test
  void theDefaultsReachTheReferenceQuality() {
    assertThat(quality(new Technique.Knn(), DIGITS)).isCloseTo(0.972, within(0.02));
    assertThat(quality(new Technique.Svm(), DIGITS)).isCloseTo(0.983, within(0.02));
    assertThat(quality(new Technique.Dnn(), DIGITS)).isCloseTo(0.972, within(0.02));
    assertThat(quality(new Technique.NaiveBayes(), DIGITS)).isCloseTo(0.916, within(0.02));
    assertThat(quality(new Technique.Tree(), DIGITS)).isCloseTo(0.891, within(0.04));
    assertThat(quality(new Technique.LinearRegression(), Split.wine()))
        .isCloseTo(0.611, within(0.02));
    try (Device device = Device.open()) {
      Model model = new Learner(device).train(new Technique.KMeans(), DIGITS.train());
      assertThat(model.centroids()).hasDimensions(10, 64);
      assertThat(model.inertia().orElseThrow()).isCloseTo(932_355, within(0.03 * 932_355));
    }
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void featuresOfAnySizeNeitherOverflowNorDrown(Technique technique) {
    for (Precision precision : List.of(Precision.MIXED, Precision.F16)) {
      ChipConfig config = ChipConfig.DEFAULT.withPrecision(precision);
      Prediction prediction = predict(config, technique, new Split(wild(300, 1), wild(100, 2)));
      assertThat(prediction.quality().orElseThrow()).isGreaterThan(0.95);
      assertThat(prediction.labels()).containsOnly("low", "middle", "high");
    }
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void theBuffersChangeCyclesAndNoPrediction(Technique technique) {
    Split data = Split.synthetic(45, 30, 37, 4, 1);
    ChipConfig small =
        ChipConfig.DEFAULT
            .with(Setting.HOT_BYTES, 300)
            .with(Setting.COLD_BYTES, 700)
            .with(Setting.OUTPUT_BYTES, 400)
            .with(Setting.ROWS, 1)
            .with(Setting.FUS, 5);
    Prediction usual = predict(ChipConfig.DEFAULT, technique, data);
    Prediction cramped = predict(small, technique, data);
    assertThat(cramped.labels()).isEqualTo(usual.labels());
    assertThat(Phase.total(cramped.phases()).cycles())
        .isGreaterThan(Phase.total(usual.phases()).cycles());
  }

  @ParameterizedTest
  @MethodSource("classifiers")
  void oneClassOrIdenticalRowsAreLearntToo(Technique technique) {
    double[][] same = {{1, 2}, {1, 2}, {1, 2}};
    for (List<String> labels : List.of(List.of("b", "b", "b"), List.of("a", "b", "b"))) {
      Dataset data = Dataset.of(same, labels);
      assertThat(predict(ChipConfig.DEFAULT, technique, new Split(data, data)).labels())
          .containsOnly("b");
    }
  }

  @ParameterizedTest
  @EnumSource
  void regressionTakesManyRowsAndRedundantFeatures(Precision precision) {
    SplittableRandom random = new SplittableRandom(1);
    double[][] rows = new double[70_000][];
    double[] targets = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      double a = random.nextGaussian();
      double b = random.nextGaussian();
      rows[i] = new double[] {1e9 + a, 1e-7 * b, a + b, 5};
      targets[i] = 1e12 * (7 + 2 * a - 3 * b);
    }
    Split data = Split.holdOut(Dataset.of(rows, targets), 1);
    ChipConfig config = ChipConfig.DEFAULT.withPrecision(precision);
    assertThat(predict(config, new Technique.LinearRegression(), data).quality().orElseThrow())
        .isGreaterThan(0.9999);
  }

  /** The three features are alike in training, so each should bear a third. */
  @Test
  void tooFewRowsGetTheSmallestWeights() {
    Dataset train = Dataset.of(new double[][] {{1, 1, 1}, {-1, -1, -1}}, new double[] {3, -3});
    Split data = new Split(train, Dataset.of(new double[][] {{1, 0, 0}, {0, 0, 2}}));
    assertThat(predict(ChipConfig.DEFAULT, new Technique.LinearRegression(), data).values())
        .containsExactly(new double[] {1, 2}, within(0.01));
  }

  @Test
  void kMeansWorksInTheUnitsThatItIsAskedTo() {
    double[][] rows = {{0, 0}, {0, 2}, {1e7, 0}, {1e7, 2}, {4e7, 0}, {4e7, 2}};
    try (Device device = Device.open()) {
      Model model = new Learner(device).train(new Technique.KMeans(2, Units.OWN), Dataset.of(rows));
      assertThat(model.inertia().orElseThrow()).isCloseTo(1e14, within(1e10));
      model = new Learner(device).train(new Technique.KMeans(2, Units.STANDARD), Dataset.of(rows));
      double[] clusters = model.predict(Dataset.of(rows)).values();
      assertThat(clusters[0]).isEqualTo(clusters[4]).isNotEqualTo(clusters[1]);
    }
  }

  @Test
  void theSeedAloneDecides() {
    Dataset data = Split.synthetic(200, 1, 3, 20, 1).train();
    List<double[][]> results =
        IntStream.of(1, 1, 2)
            .mapToObj(
                seed -> {
                  try (Device device = Device.open()) {
                    Learner learner = new Learner(device).withSeed(seed);
                    return learner.train(new Technique.KMeans(), data).centroids();
                  }
                })
            .toList();
    assertThat(results.get(0)).isEqualTo(results.get(1)).isNotEqualTo(results.get(2));
  }

  @Test
  void anOverflowIsAnErrorAndTheModelGoesOn() {
    Dataset train = Dataset.of(new double[][] {{0}, {1}, {2}}, List.of("a", "b", "c"));
    Split far = new Split(train, Dataset.of(new double[][] {{1e6}}));
    try (Device device = Device.open()) {
      Model model = new Learner(device).train(new Technique.Knn(1), train);
      assertThatThrownBy(() -> model.predict(far.test())).isInstanceOf(OverflowException.class);
      assertThat(model.predict(Dataset.of(new double[][] {{100}})).labels()).containsExactly("c");
    }
    ChipConfig wide = ChipConfig.DEFAULT.withPrecision(Precision.F32);
    assertThat(predict(wide, new Technique.Knn(1), far).labels()).containsExactly("c");
  }

  @Test
  void aQuantityIsNoClass() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> quality(new Technique.Svm(), Split.wine()))
        .withMessageContaining("too many to be classes");
  }

  private static Model kMeansFindsThreeInTurn(Dataset data) {
    try (Device device = Device.open()) {
      Model model = new Learner(device).train(new Technique.KMeans(3, Units.AUTOMATIC), data);
      List<String> clusters = model.predict(data).labels();
      assertThat(clusters.subList(0, 3)).doesNotHaveDuplicates();
      assertThat(clusters.subList(3, data.size())).isEqualTo(clusters.subList(0, data.size() - 3));
      return model;
    }
  }

  /** Only the tiny feature and the one with a huge offset tell the class. */
  private static Dataset wild(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] rows = new double[count][];
    Arrays.setAll(
        rows,
        i ->
            new double[] {
              1e-9 * (i % 3 + random.nextGaussian() / 10),
              1e12 * random.nextGaussian(),
              1e10 + i % 3 + random.nextGaussian() / 10,
              7
            });
    List<String> names = List.of("low", "middle", "high");
    return Dataset.of(rows, IntStream.range(0, count).mapToObj(i -> names.get(i % 3)).toList());
  }

  private static double quality(Technique technique, Split data) {
    return predict(ChipConfig.DEFAULT, technique, data).quality().orElseThrow();
  }

  private static Prediction predict(ChipConfig config, Technique technique, Split data) {
    try (Device device = Device.open(config, Engine.FAST)) {
      return new Learner(device).train(technique, data.train()).predict(data.test());
    }
  }
}
