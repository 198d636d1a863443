package org.pudiannao.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Interval arithmetic: all values from {@code low} to {@code high}, as ranks. An int or a predicate
 * is its own rank; floats are ranked in numeric order, with −0 just below +0.
 */
record Span(int low, int high) {
  /** Turns bits into a rank, or a rank into bits. */
  static int rank(Type type, int value) {
    return type == Type.FLOAT ? value ^ ((value >> 31) >>> 1) : value;
  }

  boolean isPoint() {
    return low == high;
  }

  /** The operation's results on these operands, or null unless it is monotonic in each. */
  static @Nullable Span apply(Op op, List<Span> operands) {
    if (!operands.stream().allMatch(Span::isPoint) && !isMonotonic(op, operands)) return null;
    int least = Integer.MAX_VALUE;
    int most = Integer.MIN_VALUE;
    int nans = 0;
    int corners = 1 << operands.size();
    for (int corner = 0; corner < corners; corner++) {
      int[] bits = new int[3];
      for (int i = 0; i < operands.size(); i++) {
        Span span = operands.get(i);
        bits[i] = rank(op.operands().get(i), (corner >> i & 1) == 0 ? span.low : span.high);
      }
      int result = op.apply(bits[0], bits[1], bits[2]);
      if (op.result() == Type.FLOAT && Float.isNaN(Float.intBitsToFloat(result))) nans++;
      least = Math.min(least, rank(op.result(), result));
      most = Math.max(most, rank(op.result(), result));
    }
    if (nans == 0) return new Span(least, most);
    return nans == corners ? new Span(least, least) : null;
  }

  private static boolean isMonotonic(Op op, List<Span> operands) {
    for (int i = 0; i < operands.size(); i++) {
      if (!operands.get(i).isUniform(op.operands().get(i))) return false;
    }
    Span a = operands.getFirst();
    Span b = operands.getLast();
    return switch (op) {
      case FEQ, IEQ -> a.high < b.low || b.high < a.low;
      case IADD -> fits((long) a.low + b.low) && fits((long) a.high + b.high);
      case ISUB -> fits((long) a.low - b.high) && fits((long) a.high - b.low);
      case IABS -> a.low != Integer.MIN_VALUE;
      case SHR, USHR -> b.isPoint();
      case AND -> b.isPoint() && a.keepsOrderUnder(b.low);
      case OR, XOR -> b.isPoint() && (b.low & a.varyingBits()) == 0;
      case FREM, IMUL, IDIV, IREM, SHL -> false;
      default -> true;
    };
  }

  /** Whether it is one value, or has one sign and, for floats, neither zero nor infinity. */
  private boolean isUniform(Type type) {
    if (isPoint()) return true;
    if ((low ^ high) < 0) return false;
    return type != Type.FLOAT || (isOrdinary(low) && isOrdinary(high));
  }

  private static boolean isOrdinary(int rank) {
    float value = Float.intBitsToFloat(rank(Type.FLOAT, rank));
    return Float.isFinite(value) && value != 0;
  }

  private int varyingBits() {
    return isPoint() ? 0 : -1 >>> Integer.numberOfLeadingZeros(low ^ high);
  }

  /** Whether the mask keeps only a leading run of the varying bits. */
  private boolean keepsOrderUnder(int mask) {
    int dropped = varyingBits() & ~mask;
    return (dropped & (dropped + 1)) == 0;
  }

  private static boolean fits(long value) {
    return value == (int) value;
  }
}
