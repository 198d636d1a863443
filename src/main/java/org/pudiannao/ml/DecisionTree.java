package org.pudiannao.ml;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.mlu.Route;

/** A tree after ID3: each node takes the cut, of any feature at any bin, that gains the most. */
final class DecisionTree implements Predictor {
  private static final Phase GROW =
      Phase.empty(
          "grow",
          "counts each class beyond each cut; takes logarithms on the PE array",
          "adds up each cut's entropy from those, picks one, and parts the rows");
  private static final Phase PREDICT =
      Phase.empty(
          "predict",
          "bins the values, and compares them at each node",
          "standardises; follows the branches");

  /** Rows whose bin is beyond {@code bin} go to the right. */
  private record Cut(int feature, int bin, Node left, Node right) {}

  private static final class Node {
    int commonest;
    @Nullable Cut cut;
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Bud(Node node, int[] rows) {}

  private final Machine chip;
  private final Bins bins;
  private final Node root = new Node();

  DecisionTree(Machine chip, Dataset data, int mostBins) {
    this.chip = chip;
    Classes classes = new Classes(data);
    bins = new Bins(chip, data, mostBins);
    Matrix binned = bins.of(data.rows);
    chip.enter(GROW);
    double[] nLogN = nLogN(data.size());
    Deque<Bud> buds = new ArrayDeque<>();
    buds.push(new Bud(root, IntStream.range(0, data.size()).toArray()));
    int inLeaves = 0;
    while (!buds.isEmpty()) {
      Bud bud = buds.pop();
      int[][] members = Classes.group(bud.rows(), classes.of, classes.count());
      Node node = bud.node();
      for (int c = 0; c < members.length; c++) {
        if (members[c].length > members[node.commonest].length) node.commonest = c;
      }
      Cut cut = bestCut(binned, members, nLogN);
      node.cut = cut;
      if (cut == null) {
        inLeaves += bud.rows().length;
        chip.listener.trained((double) inLeaves / data.size());
        continue;
      }
      for (Node side : List.of(cut.left(), cut.right())) {
        IntStream rows = Arrays.stream(bud.rows());
        boolean right = side.equals(cut.right());
        rows = rows.filter(row -> (binned.get(row, cut.feature()) > cut.bin()) == right);
        buds.push(new Bud(side, rows.toArray()));
      }
    }
  }

  /** All rows go down together, a level an instruction. */
  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    Matrix binned = bins.of(rows);
    Node[] at = new Node[rows.length];
    Arrays.fill(at, root);
    Matrix compared = Matrix.floats(2, rows.length);
    while (Arrays.stream(at).anyMatch(node -> node.cut != null)) {
      for (int row = 0; row < at.length; row++) {
        Cut cut = at[row].cut;
        if (cut == null) continue;
        compared.set(0, row, (float) cut.bin());
        compared.set(1, row, binned.get(row, cut.feature()));
      }
      Matrix beyond = chip.alu(compared.row(0), Route.ALU_LESS, compared.row(1));
      for (int row = 0; row < at.length; row++) {
        Cut cut = at[row].cut;
        if (cut != null) at[row] = beyond.get(0, row) > 0 ? cut.right() : cut.left();
      }
    }
    return Arrays.stream(at).mapToDouble(node -> node.commonest).toArray();
  }

  private double[] nLogN(int most) {
    float[] logs = new float[most + 1];
    for (int n = 0; n <= most; n++) logs[n] = (float) Math.max(1, n);
    chip.log(logs);
    return IntStream.rangeClosed(0, most).mapToDouble(n -> n * (double) logs[n]).toArray();
  }

  /** A side's entropy, times its size n, is n log n less the same of each class in it. */
  private @Nullable Cut bestCut(Matrix binned, int[][] members, double[] nLogN) {
    List<int[]> present = Arrays.stream(members).filter(rows -> rows.length > 0).toList();
    if (present.size() == 1) return null;
    int size = present.stream().mapToInt(rows -> rows.length).sum();
    int[] right = new int[bins.count * binned.columns];
    double[] order = new double[right.length];
    for (int[] rows : present) {
      float[] counts = bins.count(Route.COUNT_LESS, binned, rows).array();
      for (int i = 0; i < right.length; i++) {
        int count = (int) counts[i];
        right[i] += count;
        order[i] += nLogN[count] + nLogN[rows.length - count];
      }
    }
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < right.length; i++) {
      double entropy = nLogN[right[i]] + nLogN[size - right[i]] - order[i];
      if (right[i] == 0 || right[i] == size || entropy >= least) continue;
      best = i;
      least = entropy;
    }
    if (best < 0) return null;
    // Empty bins may follow, and the middle of them leaves both sides the most room.
    int last = best;
    while (right[last + binned.columns] == right[best]) last += binned.columns;
    int bin = (best / binned.columns + last / binned.columns) / 2;
    return new Cut(best % binned.columns, bin, new Node(), new Node());
  }
}
