package org.pudiannao.ml;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The classes of training rows, numbered so that whole numbers keep their order. */
final class Classes {
  /** An f16 holds twice as many whole numbers. */
  private static final int MOST = 1024;

  private static final int FEW = 20;

  final List<String> names;

  /** Each row's class. */
  final int[] of;

  Classes(Dataset data) {
    if (!data.hasTargets()) throw new IllegalArgumentException("the training rows need targets");
    List<String> labels = data.labels();
    names = names(labels);
    if (!areClasses(names, labels.size())) {
      throw new IllegalArgumentException(
          ("the target has " + names.size() + " values in " + labels.size() + " rows, too many")
              + " to be classes; choose another column, or linear regression for a quantity");
    }
    Map<String, Integer> numbers = new HashMap<>();
    for (String name : names) numbers.put(name, numbers.size());
    of = labels.stream().mapToInt(label -> numbers.getOrDefault(label, 0)).toArray();
  }

  /** How many the data has; 0 if it has no targets, or they are quantities. */
  static int in(Dataset data) {
    List<String> names = names(data.labels());
    return areClasses(names, data.size()) ? names.size() : 0;
  }

  int count() {
    return names.size();
  }

  /** The rows of each class. */
  int[][] members() {
    return group(IntStream.range(0, of.length).toArray(), of, count());
  }

  /** Sorts rows into groups, each in its order. */
  static int[][] group(int[] rows, int[] groupOf, int groups) {
    int[] sizes = new int[groups];
    for (int row : rows) sizes[groupOf[row]]++;
    int[][] members = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    Arrays.fill(sizes, 0);
    for (int row : rows) members[groupOf[row]][sizes[groupOf[row]]++] = row;
    return members;
  }

  private static List<String> names(List<String> labels) {
    Comparator<String> order = Comparator.comparingInt(String::length);
    return labels.stream().distinct().sorted(order.thenComparing(name -> name)).toList();
  }

  private static boolean areClasses(List<String> names, int rows) {
    if (names.size() > MOST) return false;
    return names.size() <= Math.max(FEW, rows / 4)
        || names.stream().noneMatch(name -> name.matches("-?[0-9]+\\.[0-9]+"));
  }
}
