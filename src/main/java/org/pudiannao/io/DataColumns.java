package org.pudiannao.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a table are what, counted from 0.
 *
 * @param names empty if the table has no header
 * @param target −1 if there is none
 */
record DataColumns(List<String> names, int width, List<Integer> features, int target) {
  /** The target is a name, a number from 1, "none", or null for the last column. */
  static DataColumns choose(Path file, List<String> names, int width, @Nullable String target) {
    int chosen = target == null ? width - 1 : find(names, target);
    if (target != null && chosen < 0 && !target.equalsIgnoreCase("none")) {
      chosen = target.matches("[0-9]{1,9}") ? Integer.parseInt(target) - 1 : -1;
      if (chosen < 0 || chosen >= width) {
        throw new IllegalArgumentException(
            (file + " has no column '" + target + "'; give a number from 1 to " + width)
                + (names.isEmpty() ? "" : ", or one of " + String.join(", ", names)));
      }
    }
    DataColumns columns = of(names, width, chosen);
    if (columns.features.isEmpty()) {
      throw new IllegalArgumentException(
          file + " has no column besides its target; to cluster it, use --target none");
    }
    return columns;
  }

  /** The same columns in another table, by name if both have names. It may lack the target. */
  DataColumns in(Path file, List<String> otherNames, int otherWidth) {
    if (!names.isEmpty() && !otherNames.isEmpty() && !names.equals(otherNames)) {
      List<Integer> found = features.stream().map(i -> find(otherNames, names.get(i))).toList();
      int missing = found.indexOf(-1);
      if (missing >= 0) {
        throw new IllegalArgumentException(
            file + " lacks the training file's column '" + names.get(features.get(missing)) + "'");
      }
      if (found.stream().distinct().count() < found.size()) {
        throw new IllegalArgumentException(
            file + " needs the training file's header, since that names two columns alike");
      }
      int otherTarget = target < 0 ? -1 : find(otherNames, names.get(target));
      return new DataColumns(otherNames, otherWidth, found, otherTarget);
    }
    int shift = skipped(otherNames) - skipped(names);
    if (otherWidth == width + shift) {
      return of(otherNames, otherWidth, target < 0 ? -1 : target + shift);
    }
    if (otherWidth - skipped(otherNames) == features.size()) return of(otherNames, otherWidth, -1);
    throw new IllegalArgumentException(
        file + " has " + otherWidth + " columns, and the training file has " + width);
  }

  String targetName() {
    if (target < 0) return "none";
    return names.isEmpty() ? "column " + (target + 1) : names.get(target);
  }

  private static DataColumns of(List<String> names, int width, int target) {
    IntStream features = IntStream.range(skipped(names), width).filter(column -> column != target);
    return new DataColumns(names, width, features.boxed().toList(), target);
  }

  /** Pandas and R save the rows' numbers in a first column with no name. */
  static int skipped(List<String> names) {
    return !names.isEmpty() && names.getFirst().isEmpty() ? 1 : 0;
  }

  private static int find(List<String> names, String name) {
    if (names.contains(name)) return names.indexOf(name);
    return names.stream().map(DataColumns::folded).toList().indexOf(folded(name));
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[ _]", "");
  }
}
