package org.pudiannao.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A chart's scale: rising round ticks, of which the first and the last enclose the data. */
record Axis(List<Double> ticks, boolean logarithmic) {
  private static final int MOST_STEPS = 8;
  private static final String[] SUFFIXES = {"", "k", "M", "G", "T"};

  /** Values that the scale cannot show, such as NaN, are passed over. */
  static Axis covering(DoubleStream values, boolean logarithmic) {
    DoubleSummaryStatistics range = values.filter(v -> fits(v, logarithmic)).summaryStatistics();
    double low = range.getCount() == 0 ? 1 : range.getMin();
    double high = range.getCount() == 0 ? 1 : range.getMax();
    return new Axis(logarithmic ? decades(low, high) : evenSteps(low, high), logarithmic);
  }

  boolean shows(double value) {
    return fits(value, logarithmic);
  }

  /** How far along a value lies, from 0 to 1. */
  double fraction(double value) {
    double first = scaled(ticks.getFirst());
    return (scaled(value) - first) / (scaled(ticks.getLast()) - first);
  }

  /** A tick's label. Where some need an exponent, none has a suffix. */
  String tick(double value) {
    return label(value, ticks.getLast() < Math.pow(1000, SUFFIXES.length) ? SUFFIXES.length : 1);
  }

  /** The axis's name, with a warning if it is logarithmic. */
  String caption(String name) {
    return logarithmic ? name + " (log scale)" : name;
  }

  /** A short form with four significant digits, such as 0.25, 1024, 1.5M or 1e-20. */
  static String label(double value) {
    return label(value, SUFFIXES.length);
  }

  private static String label(double value, int suffixes) {
    if (value == 0) return "0";
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent < -4 || exponent >= 3 * suffixes) {
      return rounded.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }
    int thousands = exponent == 3 && rounded.precision() > 2 ? 0 : Math.max(exponent, 0) / 3;
    return rounded.scaleByPowerOfTen(-3 * thousands).toPlainString() + SUFFIXES[thousands];
  }

  private static boolean fits(double value, boolean logarithmic) {
    return Double.isFinite(value) && (!logarithmic || value > 0);
  }

  private double scaled(double value) {
    return logarithmic ? Math.log(value) : value;
  }

  private static List<Double> evenSteps(double low, double high) {
    double span = high > low ? high - low : Math.max(Math.abs(low), 1);
    double least = span / MOST_STEPS;
    double unit = Math.pow(10, Math.floor(Math.log10(least)));
    double step = unit * DoubleStream.of(1, 2, 5).filter(m -> m * unit >= least).min().orElse(10);
    double first = Math.floor(low / step);
    int steps = (int) Math.max(1, Math.ceil(high / step) - first);
    return IntStream.rangeClosed(0, steps).mapToObj(i -> (first + i) * step).toList();
  }

  private static List<Double> decades(double low, double high) {
    int first = (int) Math.floor(Math.log10(low));
    int last = Math.max(first + 1, (int) Math.ceil(Math.log10(high)));
    if (high <= 200 * low) return onesTwosAndFives(low, high, first - 1, last + 1);
    List<Double> exponents =
        last - first <= MOST_STEPS
            ? IntStream.rangeClosed(first, last).asDoubleStream().boxed().toList()
            : evenSteps(first, last);
    return exponents.stream().map(exponent -> Math.pow(10, exponent)).toList();
  }

  /** Whole decades would leave most of a short scale empty. */
  private static List<Double> onesTwosAndFives(double low, double high, int first, int last) {
    TreeSet<Double> round = new TreeSet<>();
    for (int exponent = first; exponent <= last; exponent++) {
      for (int digit : new int[] {1, 2, 5}) round.add(digit * Math.pow(10, exponent));
    }
    double from = round.headSet(low, true).getLast();
    double to = round.tailSet(high, high > from).getFirst();
    return List.copyOf(round.subSet(from, true, to, true));
  }
}
