package org.pudiannao.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pudiannao.graph.Ranges;
import org.pudiannao.graph.Ranges.Interval;
import org.pudiannao.graph.Ranges.Literal;
import org.pudiannao.graph.Ranges.Range;

/**
 * Says for which inputs predicates hold, as in {@code 0.5 <= |x| < 1 or x is NaN}. Predicates that
 * are no range of one input follow as formulas, after semicolons.
 */
final class RangeText {
  private static final Interval ALL =
      new Interval(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);

  private final List<Ranges> inputs;

  RangeText(int arity) {
    inputs = IntStream.range(0, arity).mapToObj(Ranges::new).toList();
  }

  String of(List<Literal> predicates) {
    List<String> limits = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Range range = inputs.get(i).of(predicates);
      if (range.intervals().isEmpty() && !range.nan()) return "no input";
      boolean any = range.nan() && range.intervals().equals(List.of(ALL));
      if (range.exact()) return any ? "every input" : describe(range, Formula.inputName(i));
      if (!any) limits.add(describe(range, Formula.inputName(i)));
    }
    for (Literal predicate : predicates) {
      if (inputs.stream().noneMatch(input -> input.of(List.of(predicate)).exact())) {
        String formula = Formula.of(predicate.test());
        limits.add(predicate.holds() ? formula : "!(" + formula + ")");
      }
    }
    return String.join("; ", limits);
  }

  private static String describe(Range range, String name) {
    List<Interval> intervals = range.intervals();
    if (intervals.equals(List.of(ALL))) return name + " is not NaN";
    boolean symmetric =
        intervals.reversed().stream()
            .map(i -> new Interval(-i.high(), -i.low()))
            .toList()
            .equals(intervals);
    List<String> parts = new ArrayList<>();
    for (Interval interval : intervals) {
      if (!symmetric) {
        parts.add(describe(interval.low(), name, interval.high(), Float.NEGATIVE_INFINITY));
      } else if (interval.high() >= 0) {
        parts.add(describe(Math.max(interval.low(), 0), "|" + name + "|", interval.high(), 0));
      }
    }
    if (range.nan()) parts.add(name + " is NaN");
    return String.join(" or ", parts);
  }

  /** Each bound is strict or not, whichever gives the shorter number. */
  private static String describe(float low, String name, float high, float floor) {
    // One zero without the other is the only case where a zero's sign matters.
    String from = Float.compare(low, 0f) == 0 && floor != 0 ? "+0" : number(low);
    String to = Float.compare(high, -0f) == 0 ? "-0" : number(high);
    if (low == high) return name + " == " + (to.equals("-0") ? to : from);
    String below = number(Math.nextDown(low));
    String above = number(Math.nextUp(high));
    String lower = below.length() < from.length() ? below + " < " : from + " <= ";
    String upper = above.length() < to.length() ? " < " + above : " <= " + to;
    return (low == floor ? "" : lower) + name + (high == Float.POSITIVE_INFINITY ? "" : upper);
  }

  private static String number(float value) {
    if (Float.isInfinite(value)) return value > 0 ? "inf" : "-inf";
    return Float.toString(value + 0f).replaceFirst("\\.0$", "");
  }
}
