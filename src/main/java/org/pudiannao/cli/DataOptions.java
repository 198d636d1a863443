package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.DataFile;
import org.pudiannao.ml.Metric;
import org.pudiannao.ml.Split;
import picocli.CommandLine.Option;

/** Where the ml command's data comes from. */
final class DataOptions {
  /** The rows, where they are from, and which rows of the training file were held out, if any. */
  @SuppressWarnings("ArrayRecordComponent")
  record Data(String source, Split split, int[] heldOut) {
    Data(String source, Split split) {
      this(source, split, new int[0]);
    }
  }

  @Option(
      names = "--train",
      paramLabel = "FILE",
      description = "A CSV or .npy table. Default: digits, or for linreg wine.")
  @Nullable Path train;

  @Option(
      names = "--test",
      paramLabel = "FILE",
      description = "Rows to predict, with or without targets. Default: a fifth of --train.")
  @Nullable Path test;

  @Option(
      names = "--target",
      paramLabel = "COLUMN",
      description = "Its name, its number from 1, or for kmeans 'none'. Default: the last.")
  @Nullable String target;

  @Option(
      names = "--synthetic",
      paramLabel = "TRAIN,TEST,FEATURES",
      description = "Makes seeded rows of ten classes instead, as in 60000,10000,784.")
  @Nullable String synthetic;

  Data load(Metric metric, long seed) {
    if (train == null && (test != null || target != null)) {
      throw new IllegalArgumentException((test == null ? "--target" : "--test") + " needs --train");
    }
    if (synthetic != null) return new Data("synthetic data", synthetic(synthetic, seed));
    if (train == null) {
      return metric == Metric.R2
          ? new Data("wine (M. Forina et al.)", Split.wine())
          : new Data("digits (E. Alpaydin and C. Kaynak)", Split.digits());
    }
    DataFile file = DataFile.read(train, target, metric == Metric.R2);
    String source = train + ", target " + file.targetName();
    if (test != null) return new Data(source, new Split(file.data(), file.readAlike(test)));
    if (metric == Metric.INERTIA) return new Data(source, new Split(file.data(), file.data()));
    int[] held = Split.heldOut(file.data().size(), seed).stream().toArray();
    return new Data(source, Split.holdOut(file.data(), seed), held);
  }

  private Split synthetic(String sizes, long seed) {
    if (train != null) throw new IllegalArgumentException("give --train or --synthetic, not both");
    if (!sizes.matches("[0-9]{1,7}(,[0-9]{1,7}){2}")) {
      throw new IllegalArgumentException(
          "--synthetic takes sizes such as 60000,10000,784, not '" + sizes + "'");
    }
    int[] size = Arrays.stream(sizes.split(",")).mapToInt(Integer::parseInt).toArray();
    return Split.synthetic(size[0], size[1], size[2], 10, seed);
  }
}
