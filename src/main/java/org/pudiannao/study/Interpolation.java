package org.pudiannao.study;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.pudiannao.chip.ChipProgram;

/** A function as line segments. To get one more, the one with the largest error is split. */
final class Interpolation {
  /** A start, a slope and an intercept. */
  static final int SEGMENT_BYTES = 3 * Float.BYTES;

  private static final int SURVEY = 1024;

  /** As exact as a float is. */
  private static final double ROUNDING = 0x1p-24;

  private final Specimen specimen;
  private final double floor;
  private final PriorityQueue<Segment> segments =
      new PriorityQueue<>(Comparator.comparingDouble(Segment::error).reversed());

  /**
   * Starts with one segment over the typical interval.
   *
   * @throws IllegalArgumentException here or on refining, with why the method cannot serve
   */
  Interpolation(Specimen specimen) {
    if (specimen.arity() == 2) {
      throw new IllegalArgumentException("it has two arguments, and a table of lines takes one");
    }
    this.specimen = specimen;
    double largest = Float.MIN_NORMAL;
    double step = ((double) specimen.high() - specimen.low()) / SURVEY;
    for (int i = 0; i <= SURVEY; i++)
      largest = Math.max(largest, Math.abs(at(specimen.low() + i * step)));
    this.floor = 0x1p-14 * largest;
    add(specimen.low(), specimen.high());
  }

  /** Splits segments until there are so many, or all are exact. */
  Interpolation refine(int count) {
    while (segments.size() < count && segments.element().error() > ROUNDING) {
      Segment worst = segments.remove();
      add(worst.first(), Math.nextDown(worst.split()));
      add(worst.split(), worst.last());
    }
    return this;
  }

  int size() {
    return segments.size();
  }

  /** The constant table of intervals, the activation table of lines, and one instruction. */
  ChipProgram program() {
    List<Segment> rising =
        segments.stream().sorted(Comparator.comparingDouble(Segment::first)).toList();
    StringBuilder text = new StringBuilder(".version 1\n");
    for (Segment segment : rising) {
      text.append(".floats starts, " + segment.first() + "\n");
      text.append(".floats lines, " + segment.slope() + ", " + segment.intercept() + "\n");
    }
    return ChipProgram.assemble(specimen.name(), text + "v.interpolate out, starts, lines, in0\n");
  }

  private void add(float first, float last) {
    segments.add(Segment.fit(this::at, first, last, floor));
  }

  private double at(double x) {
    float value = specimen.apply((float) x, 0);
    if (Float.isFinite(value)) return value;
    throw new IllegalArgumentException(
        "it is " + value + " at " + (float) x + ", where no line fits");
  }
}
