package org.pudiannao.graph;

/** Limits that an int node keeps on every input, as far as a short look at it shows. */
public record Bounds(long low, long high) {
  private static final Bounds ANY = new Bounds(Integer.MIN_VALUE, Integer.MAX_VALUE);
  private static final int DEPTH = 6;

  public static Bounds of(Node node) {
    return of(node, DEPTH);
  }

  private static Bounds of(Node node, int depth) {
    if (node.isConstant()) return new Bounds(node.bits(), node.bits());
    if (depth == 0
        || node.type() != Type.INT
        || node.operands().size() < 2
        || !(node.kind() instanceof Node.Apply(Op op))) {
      return ANY;
    }
    int last = node.operands().size() - 1;
    Bounds a = of(node.operand(last - 1), depth - 1);
    Bounds b = of(node.operand(last), depth - 1);
    int shift = b.low == b.high ? (int) b.low & 31 : 0;
    Bounds bounds =
        switch (op) {
          case IADD -> new Bounds(a.low + b.low, a.high + b.high);
          case ISUB -> new Bounds(a.low - b.high, a.high - b.low);
          case IMIN -> new Bounds(Math.min(a.low, b.low), Math.min(a.high, b.high));
          case IMAX -> new Bounds(Math.max(a.low, b.low), Math.max(a.high, b.high));
          case ISEL -> new Bounds(Math.min(a.low, b.low), Math.max(a.high, b.high));
          case AND -> new Bounds(0, Math.min(a.unsignedHigh(), b.unsignedHigh()));
          case USHR -> shift == 0 ? ANY : new Bounds(0, a.unsignedHigh() >> shift);
          default -> ANY;
        };
    return bounds.within(ANY.low, ANY.high) ? bounds : ANY;
  }

  public boolean within(long least, long most) {
    return low >= least && high <= most;
  }

  private long unsignedHigh() {
    return low >= 0 ? high : 0xffff_ffffL;
  }
}
