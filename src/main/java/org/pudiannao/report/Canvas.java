package org.pudiannao.report;

import java.util.List;
import java.util.Locale;

/** What charts share: an SVG frame with a title, a legend and a plot area. */
final class Canvas {
  static final int WIDTH = 860;
  static final int RIGHT = WIDTH - 30;
  static final int LETTER_WIDTH = 7;

  /** The Okabe-Ito colours, which colour-blind readers can tell apart. */
  private static final String[] COLOURS = {
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#555555", "#b8a900"
  };

  final int left;
  final int top;
  final int bottom;
  private final StringBuilder svg = new StringBuilder();
  private final String title;

  /** A legend is drawn if there are several series. */
  Canvas(String title, List<String> series, int left, int plotHeight) {
    this.title = title;
    this.left = left;
    add("<text x='8' y='20' font-size='15' font-weight='bold'>%s</text>", title);
    top = series.size() > 1 ? legend(series) + 16 : 40;
    bottom = top + plotHeight;
  }

  static String colour(int series) {
    return COLOURS[series % COLOURS.length];
  }

  /** Adds markup, escaping the strings among the values. */
  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
  void add(String format, Object... values) {
    Object[] safe = values.clone();
    for (int i = 0; i < safe.length; i++) {
      if (safe[i] instanceof String text) safe[i] = Page.escape(text);
    }
    svg.append(String.format(Locale.ROOT, format.replace('\'', '"'), safe)).append('\n');
  }

  void text(double x, double y, String anchor, String text) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, text);
  }

  double x(Axis axis, double value) {
    return left + axis.fraction(value) * (RIGHT - left);
  }

  double y(Axis axis, double value) {
    return bottom - axis.fraction(value) * (bottom - top);
  }

  void horizontalAxis(Axis axis, String name) {
    for (double tick : axis.ticks()) {
      add("<path d='M%.1f %dV%d' stroke='#d9dee6'/>", x(axis, tick), top, bottom);
      text(x(axis, tick), bottom + 16, "middle", axis.tick(tick));
    }
    text((left + RIGHT) / 2.0, bottom + 36, "middle", axis.caption(name));
  }

  void verticalAxis(Axis axis, String name) {
    for (double tick : axis.ticks()) {
      add("<path d='M%d %.1fH%d' stroke='#d9dee6'/>", left, y(axis, tick), RIGHT);
      text(left - 6, y(axis, tick) + 4, "end", axis.tick(tick));
    }
    add(
        "<text transform='translate(16 %d) rotate(-90)' text-anchor='middle'>%s</text>",
        (top + bottom) / 2, axis.caption(name));
  }

  String finish() {
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        role="img" aria-label="%3$s" font-family="system-ui, sans-serif" font-size="12" \
        fill="#1c2330"><rect width="100%%" height="100%%" fill="#fff"/>
        %4$s</svg>
        """,
        WIDTH,
        bottom + 46,
        Page.escape(title),
        svg);
  }

  /** Returns the baseline of its last line. */
  private int legend(List<String> series) {
    int x = 8;
    int y = 42;
    for (int i = 0; i < series.size(); i++) {
      int width = 32 + LETTER_WIDTH * series.get(i).length();
      if (x + width > WIDTH) {
        x = 8;
        y += 18;
      }
      add("<rect x='%d' y='%d' width='11' height='11' fill='%s'/>", x, y - 10, colour(i));
      text(x + 16, y, "start", series.get(i));
      x += width;
    }
    return y;
  }
}
