package org.pudiannao.cli;

import java.io.Serial;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds what a user named, or suggests the nearest name. */
final class Names {
  static final class Unknown extends IllegalArgumentException {
    @Serial private static final long serialVersionUID = 1;

    Unknown(String message) {
      super(message);
    }
  }

  private Names() {}

  /** The choice whose {@code toString} is the name, in any letter case. */
  static <T> T find(String kind, String name, T[] choices) {
    String wanted = name.toLowerCase(Locale.ROOT);
    T nearest =
        Collections.min(
            List.of(choices), Comparator.comparingInt(choice -> edits(wanted, choice.toString())));
    if (nearest.toString().equals(wanted)) return nearest;
    List<String> known = Arrays.stream(choices).map(Object::toString).toList();
    throw new Unknown(
        "unknown %s '%s'; did you mean '%s'? The %ss are: %s"
            .formatted(kind, name, nearest, kind, String.join(", ", known)));
  }

  /** The insertions, deletions, replacements and swaps of neighbours that turn a into b. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
