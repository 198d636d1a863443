package org.pudiannao.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Horizontal bars: for each category, a bar of each series, side by side or stacked. */
public final class BarChart implements Chart {
  private static final int BAR = 13;
  private static final int GAP = 7;
  private static final int LONGEST_LABEL = 32;

  private final String title;
  private final String valueName;
  private final List<String> categories;
  private final List<String> names = new ArrayList<>();
  private final List<double[]> values = new ArrayList<>();
  private boolean log;
  private boolean stacked;

  public BarChart(String title, String valueName, List<String> categories) {
    this.title = title;
    this.valueName = valueName;
    this.categories = List.copyOf(categories);
  }

  /** Adds a value for each category, none negative; NaN leaves a gap. */
  public BarChart series(String name, double... byCategory) {
    names.add(name);
    values.add(byCategory.clone());
    return this;
  }

  public BarChart log() {
    log = true;
    return this;
  }

  public BarChart stacked() {
    stacked = true;
    return this;
  }

  @Override
  public String svg() {
    int pitch = BAR * (stacked ? 1 : names.size()) + GAP;
    int letters = categories.stream().mapToInt(c -> shortened(c).length()).max().orElse(0);
    int left = 20 + Canvas.LETTER_WIDTH * letters;
    Canvas canvas = new Canvas(title, names, left, pitch * categories.size());
    Axis axis = axis();
    canvas.horizontalAxis(axis, valueName);
    for (int category = 0; category < categories.size(); category++) {
      double top = canvas.top + category * pitch;
      canvas.text(left - 6, top + pitch / 2.0 + 4, "end", shortened(categories.get(category)));
      drawBars(canvas, axis, category, top + GAP / 2.0);
    }
    return canvas.finish();
  }

  private void drawBars(Canvas canvas, Axis axis, int category, double top) {
    double start = canvas.left;
    double sum = 0;
    for (int series = 0; series < names.size(); series++) {
      double value = values.get(series)[category];
      if (!axis.shows(value) && value != 0) continue;
      sum += value;
      double end = value == 0 ? start : canvas.x(axis, stacked ? sum : value);
      double y = stacked ? top : top + series * BAR;
      String hint = categories.get(category) + ", " + names.get(series) + ": " + Axis.label(value);
      canvas.add(
          "<rect x='%.1f' y='%.1f' width='%.1f' height='%d' fill='%s'><title>%s</title></rect>",
          start, y, end - start, BAR - 1, Canvas.colour(series), hint);
      if (stacked) start = end;
      else
        canvas.add(
            "<text x='%.1f' y='%.1f' font-size='10'>%s</text>", end + 3, y + 10, Axis.label(value));
    }
  }

  /** Bars start from zero or, on a log scale, from well below the shortest. */
  private Axis axis() {
    DoubleStream ends =
        stacked
            ? IntStream.range(0, categories.size())
                .mapToDouble(i -> values.stream().mapToDouble(v -> v[i]).filter(v -> v > 0).sum())
            : values.stream().flatMapToDouble(Arrays::stream);
    return Axis.covering(ends.flatMap(end -> DoubleStream.of(log ? end / 2 : 0, end)), log);
  }

  private static String shortened(String label) {
    if (label.codePointCount(0, label.length()) <= LONGEST_LABEL) return label;
    return label.substring(0, label.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…";
  }
}
