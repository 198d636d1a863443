package org.pudiannao.isa;

import static org.pudiannao.graph.Op.AND;
import static org.pudiannao.graph.Op.FADD;
import static org.pudiannao.graph.Op.FLE;
import static org.pudiannao.graph.Op.FMA;
import static org.pudiannao.graph.Op.FMUL;
import static org.pudiannao.graph.Op.FNEG;
import static org.pudiannao.graph.Op.FSUB;
import static org.pudiannao.graph.Op.IADD;
import static org.pudiannao.graph.Op.ILT;
import static org.pudiannao.graph.Op.IMIN;
import static org.pudiannao.graph.Op.IMUL;
import static org.pudiannao.graph.Op.ISEL;
import static org.pudiannao.graph.Op.ISUB;
import static org.pudiannao.graph.Op.PAND;
import static org.pudiannao.graph.Op.PNOT;
import static org.pudiannao.graph.Op.POR;
import static org.pudiannao.graph.Op.SHR;
import static org.pudiannao.graph.Op.USHR;
import static org.pudiannao.graph.Op.XOR;

import org.pudiannao.graph.Op;

/** The meanings of the instructions that are more than one of the graph's operations. */
final class Formulas {
  /** A result from up to three sources. */
  interface Formula {
    int of(Algebra m, int a, int b, int c);
  }

  static final Formula FIRST = (_, a, _, _) -> a;

  static final Formula BELOW =
      (m, a, b, _) -> {
        int sign = m.constant(Integer.MIN_VALUE);
        return m.apply(ILT, m.apply(XOR, a, sign), m.apply(XOR, b, sign));
      };

  static final Formula EITHER =
      (m, a, b, _) -> m.apply(PAND, m.apply(POR, a, b), m.apply(PNOT, m.apply(PAND, a, b)));

  static final Formula CARRY = (m, a, b, _) -> BELOW.of(m, m.apply(IADD, a, b), a, a);

  static final Formula ADD_CARRY =
      (m, a, b, c) ->
          m.apply(IADD, m.apply(IADD, a, b), m.apply(ISEL, c, m.constant(1), m.constant(0)));

  /** Long multiplication in 16-bit digits. */
  static final Formula UNSIGNED_HIGH =
      (m, a, b, _) -> {
        int lowest = m.apply(IMUL, low(m, a), low(m, b));
        int first = m.apply(IADD, m.apply(IMUL, high(m, a), low(m, b)), high(m, lowest));
        int second = m.apply(IADD, m.apply(IMUL, low(m, a), high(m, b)), low(m, first));
        int carried = m.apply(IADD, high(m, first), high(m, second));
        return m.apply(IADD, m.apply(IMUL, high(m, a), high(m, b)), carried);
      };

  /** Read as unsigned, a negative factor is 2³² too large. */
  static final Formula SIGNED_HIGH =
      (m, a, b, _) -> {
        int forA = m.apply(AND, m.apply(SHR, a, m.constant(31)), b);
        int forB = m.apply(AND, m.apply(SHR, b, m.constant(31)), a);
        return m.apply(ISUB, UNSIGNED_HIGH.of(m, a, b, a), m.apply(IADD, forA, forB));
      };

  static final Formula PRODUCT_ERROR =
      (m, a, b, _) -> m.apply(FMA, a, b, m.apply(FNEG, m.apply(FMUL, a, b)));

  /** Knuth's two-sum. */
  static final Formula SUM_ERROR =
      (m, a, b, _) -> {
        int sum = m.apply(FADD, a, b);
        int ofB = m.apply(FSUB, sum, a);
        int ofA = m.apply(FSUB, sum, ofB);
        return m.apply(FADD, m.apply(FSUB, a, ofA), m.apply(FSUB, b, ofB));
      };

  static final Formula ENTRY = (m, table, index, _) -> m.entry(table, index);

  static final Formula OUTSIDE_TABLE =
      (m, table, index, _) -> m.apply(PNOT, BELOW.of(m, index, m.constant(m.length(table)), index));

  /** Finds the last segment that starts at or below x, or else the first, and follows its line. */
  static final Formula LINE =
      (m, starts, lines, x) -> {
        int last = m.length(starts) - 1;
        int segment = m.constant(0);
        for (int step = Integer.highestOneBit(last); step > 0; step /= 2) {
          int probe = m.apply(IMIN, m.apply(IADD, segment, m.constant(step)), m.constant(last));
          segment = m.apply(ISEL, m.apply(FLE, m.entry(starts, probe), x), probe, segment);
        }
        int at = m.apply(IADD, segment, segment);
        int intercept = m.entry(lines, m.apply(IADD, at, m.constant(1)));
        return m.apply(FADD, m.apply(FMUL, m.entry(lines, at), x), intercept);
      };

  private Formulas() {}

  static Formula swapped(Op op) {
    return (m, a, b, _) -> m.apply(op, b, a);
  }

  static Formula not(Op op) {
    return (m, a, b, _) -> m.apply(PNOT, m.apply(op, a, b));
  }

  private static int low(Algebra m, int word) {
    return m.apply(AND, word, m.constant(0xffff));
  }

  private static int high(Algebra m, int word) {
    return m.apply(USHR, word, m.constant(16));
  }
}
