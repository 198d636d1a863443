package org.pudiannao.mlu;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.pudiannao.numeric.Format;

/** What the last stage does with the sums. */
public sealed interface Misc {
  Misc BYPASS = new Bypass();

  /** Nothing. */
  record Bypass() implements Misc {}

  /**
   * Keeps each column's k smallest sums in order, and below them the numbers of their rows. Of
   * equal sums, the earlier comes first. A place not yet taken holds +∞ and −1.
   *
   * @param first the number of this instruction's first row; 0 starts afresh, and any other goes on
   *     from the result that is in the buffer
   */
  record Sort(int k, int first) implements Misc {
    /** An f32 holds the number of any row below this. */
    public static final int MOST_ROWS = 1 << 24;

    void merge(float[] sums, int rows, int columns, float[] kept) {
      int numbers = k * columns;
      int last = numbers - columns;
      if (first == 0) {
        Arrays.fill(kept, 0, numbers, Float.POSITIVE_INFINITY);
        Arrays.fill(kept, numbers, 2 * numbers, -1);
      }
      for (int row = 0; row < rows; row++) {
        int column = 0;
        while ((column = nextSmaller(sums, row * columns, kept, last, column, columns)) < columns) {
          float sum = sums[row * columns + column];
          int at = last + column++;
          for (; at >= columns && sum < kept[at - columns]; at -= columns) {
            kept[at] = kept[at - columns];
            kept[numbers + at] = kept[numbers + at - columns];
          }
          kept[at] = sum;
          kept[numbers + at] = (float) (first + row);
        }
      }
    }

    /** Most sums are too large to keep, and a loop that only skips them is a quick one. */
    private static int nextSmaller(float[] a, int aAt, float[] b, int bAt, int from, int to) {
      for (int i = from; i < to; i++) if (a[aAt + i] < b[bAt + i]) return i;
      return to;
    }
  }

  /** Interpolates: segments of equal width, each a line. The outermost two go on for ever. */
  final class Table implements Misc {
    final float from;
    final float width;

    /** Each segment's slope, and then its intercept. */
    final float[] lines;

    public Table(float from, float width, float... lines) {
      this.from = from;
      this.width = width;
      this.lines = lines.clone();
    }

    /** Chords of a function between two points, and beyond those its values there. */
    public static Table of(DoubleUnaryOperator function, double from, double to, int segments) {
      double width = (to - from) / (segments - 2);
      float[] lines = new float[2 * segments];
      lines[1] = (float) function.applyAsDouble(from);
      lines[lines.length - 1] = (float) function.applyAsDouble(to);
      for (int i = 1; i < segments - 1; i++) {
        double x = from + (i - 1) * width;
        double y = function.applyAsDouble(x);
        double slope = (function.applyAsDouble(x + width) - y) / width;
        lines[2 * i] = (float) slope;
        lines[2 * i + 1] = (float) (y - slope * x);
      }
      return new Table((float) (from - width), (float) width, lines);
    }

    public int segments() {
      return lines.length / 2;
    }

    float at(float x, Format format) {
      int line = 2 * Math.clamp((long) (((double) x - from) / width), 0, segments() - 1);
      float product = Design.round(format, Design.round(format, lines[line]) * x);
      return Design.round(format, product + Design.round(format, lines[line + 1]));
    }
  }
}
