package org.pudiannao.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Lines and scattered points. Points that an axis cannot show, such as NaN, are left out. */
public final class XyChart implements Chart {
  /** A point, whose label is shown when the pointer rests on it. */
  public record Point(double x, double y, String label) {}

  private record Series(String name, List<Point> points, boolean joined) {}

  private final String title;
  private final String xName;
  private final String yName;
  private final List<Series> series = new ArrayList<>();
  private boolean logX;
  private boolean logY;

  public XyChart(String title, String xName, String yName) {
    this.title = title;
    this.xName = xName;
    this.yName = yName;
  }

  public XyChart logX() {
    logX = true;
    return this;
  }

  public XyChart logY() {
    logY = true;
    return this;
  }

  public XyChart line(String name, double[] x, double[] y) {
    series.add(new Series(name, points(x, y), true));
    return this;
  }

  public XyChart scatter(String name, List<Point> points) {
    series.add(new Series(name, List.copyOf(points), false));
    return this;
  }

  @Override
  public String svg() {
    Canvas canvas = new Canvas(title, series.stream().map(Series::name).toList(), 76, 320);
    Axis x = axis(Point::x, logX);
    Axis y = axis(Point::y, logY);
    canvas.horizontalAxis(x, xName);
    canvas.verticalAxis(y, yName);
    for (int i = 0; i < series.size(); i++) {
      StringBuilder path = new StringBuilder();
      for (Point point : series.get(i).points()) {
        if (!x.shows(point.x()) || !y.shows(point.y())) continue;
        double across = canvas.x(x, point.x());
        double down = canvas.y(y, point.y());
        if (series.get(i).joined()) {
          path.append(String.format(Locale.ROOT, "%.1f,%.1f ", across, down));
        } else {
          canvas.add(
              "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s' opacity='.75'><title>%s</title></circle>",
              across, down, radius(i), Canvas.colour(i), point.label());
        }
      }
      if (path.isEmpty()) continue;
      canvas.add(
          "<polyline points='%s' fill='none' stroke='%s' stroke-width='1.8'/>",
          path, Canvas.colour(i));
    }
    return canvas.finish();
  }

  /** Dots that are drawn later are smaller, so that they hide none of another series. */
  private double radius(int index) {
    long later = series.stream().skip(index + 1L).filter(other -> !other.joined()).count();
    long all = series.stream().filter(other -> !other.joined()).count();
    return all == 1 ? 3.5 : 2.2 + 1.7 * (double) later;
  }

  private Axis axis(ToDoubleFunction<Point> coordinate, boolean log) {
    return Axis.covering(
        series.stream().flatMap(s -> s.points().stream()).mapToDouble(coordinate), log);
  }

  private static List<Point> points(double[] x, double[] y) {
    return IntStream.range(0, x.length)
        .mapToObj(i -> new Point(x[i], y[i], (float) x[i] + ", " + (float) y[i]))
        .toList();
  }
}
