package org.pudiannao.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A table for a terminal or a {@link Page}. Columns of figures are set flush right. */
public final class TextTable {
  private static final Pattern FIGURE = Pattern.compile("[-+]?[0-9][-+0-9.,eE]*( ?[%x×])?|[-–]?");

  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private final List<String> header;
  private final List<List<String>> rows = new ArrayList<>();

  public TextTable(String... header) {
    this.header = List.of(header);
  }

  /** Adds a cell for each column. Whole numbers get thousands separators. */
  public TextTable row(Object... cells) {
    rows.add(Arrays.stream(cells).map(TextTable::text).toList());
    return this;
  }

  List<String> header() {
    return header;
  }

  List<List<String>> rows() {
    return rows;
  }

  boolean[] numericColumns() {
    boolean[] numeric = new boolean[header.size()];
    for (int i = 0; i < numeric.length; i++) {
      int column = i;
      numeric[i] = rows.stream().allMatch(row -> FIGURE.matcher(row.get(column)).matches());
    }
    return numeric;
  }

  /** The lines of the table, each ending in a line feed. */
  @Override
  public String toString() {
    List<List<String>> lines = new ArrayList<>(rows);
    lines.addFirst(header);
    int[] widths = new int[header.size()];
    Arrays.setAll(widths, i -> lines.stream().mapToInt(l -> l.get(i).length()).max().orElse(0));
    boolean[] numeric = numericColumns();
    StringBuilder text = new StringBuilder();
    for (List<String> cells : lines) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - cells.get(i).length());
        line.append(numeric[i] ? padding + cells.get(i) : cells.get(i) + padding).append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static String text(Object cell) {
    boolean whole = cell instanceof Long || cell instanceof Integer;
    return whole
        ? String.format(Locale.ROOT, "%,d", ((Number) cell).longValue())
        : CONTROL.matcher(cell.toString()).replaceAll(" ");
  }
}
