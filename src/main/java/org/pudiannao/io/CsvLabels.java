package org.pudiannao.io;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.pudiannao.ml.Dataset;

/** A column of labels, in which a slip of the hand must not become a class of its own. */
final class CsvLabels {
  /** A few words among so many times more numbers are slips. */
  private static final int STRAY_WORD = 10;

  /** So is a spelling of a label that another is so many times as common as. */
  private static final int STRAY_SPELLING = 5;

  private static final class Label {
    final String text;
    final CsvRow first;
    final boolean numeric;
    long rows;

    Label(String text, CsvRow first, boolean numeric) {
      this.text = text;
      this.first = first;
      this.numeric = numeric;
    }

    String folded() {
      String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      return numeric ? text : plain.replaceAll("[.\\s\\p{Cntrl}]", "");
    }
  }

  final List<String> all = new ArrayList<>();
  private final Map<String, Label> seen = new LinkedHashMap<>();

  /** 3, 3.0 and 03 are one label, and so are both of Unicode's ways to write é. */
  void add(CsvRow row, int column, DoubleSupplier number) {
    Label label =
        seen.computeIfAbsent(
            Normalizer.normalize(row.cell(column), Normalizer.Form.NFC),
            cell ->
                CsvNumbers.isNumber(cell)
                    ? new Label(Dataset.label(number.getAsDouble()), row, true)
                    : new Label(cell, row, false));
    label.rows++;
    all.add(label.text);
  }

  /** Drops the last label if it marks a spreadsheet's row of totals. */
  boolean dropTotal() {
    Label last = seen.get(all.getLast());
    if (last == null || last.rows > 1 || all.size() == 1 || !last.folded().matches("totals?:?")) {
      return false;
    }
    seen.remove(all.removeLast());
    return true;
  }

  void check(int column) {
    List<Label> words = seen.values().stream().filter(label -> !label.numeric).toList();
    if (!words.isEmpty() && words.stream().mapToLong(w -> w.rows).sum() * STRAY_WORD < all.size()) {
      throw CsvNumbers.error(words.getFirst().first, column, "is text, among numbers");
    }
    Map<String, Label> commonest = new HashMap<>();
    for (Label word : words)
      commonest.merge(word.folded(), word, (a, b) -> a.rows < b.rows ? b : a);
    for (Label word : words) {
      Label usual = commonest.getOrDefault(word.folded(), word);
      if (word.text.length() < 3 || word.rows * STRAY_SPELLING > usual.rows) continue;
      throw CsvNumbers.error(
          word.first,
          column,
          "is nearly the label '" + usual.text + "'; spell them alike or apart");
    }
  }
}
