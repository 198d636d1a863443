package org.pudiannao.mlu;

/**
 * A way through an FU: the stages that work, with all others bypassed. Below, h is an element of
 * HotBuf, c one of ColdBuf, and r one that is read from OutputBuf.
 */
public enum Route {
  /** r + the number of h = c. */
  COUNT_EQUAL("count eq", Kind.SUM, 1),
  /** r + the number of h < c. */
  COUNT_LESS("count lt", Kind.SUM, 1),
  /** r + the number of places where neither is zero. */
  COUNT_BOTH("count and", Kind.SUM, 1),
  /** r + Σ (h − c)². */
  DISTANCE("sub square tree acc", Kind.SUM, 3),
  /** r + Σ h·c. */
  DOT("mul tree acc", Kind.SUM, 2),
  /** r, on its way to Misc. */
  PASS("acc", Kind.PASS, 0),
  ADD("add", Kind.EACH, 1),
  SUB("sub", Kind.EACH, 1),
  MUL("mul", Kind.EACH, 1),
  SUB_SQUARE("sub square", Kind.EACH, 2),
  /** c, in the format of the result. */
  ALU_MOVE("alu move", Kind.ALU, 1),
  ALU_ADD("alu add", Kind.ALU, 1),
  ALU_SUB("alu sub", Kind.ALU, 1),
  ALU_MUL("alu mul", Kind.ALU, 1),
  ALU_DIV("alu div", Kind.ALU, 1),
  /** r + h·c, with one h for each row. */
  ALU_MUL_ADD("alu madd", Kind.ALU, 2),
  /** The smaller of r and c. */
  ALU_MIN("alu min", Kind.ALU, 1),
  /** |c| if that is over r, or else r. */
  ALU_PEAK("alu peak", Kind.ALU, 1),
  /** r if c is over 0, or else 0. */
  ALU_GATE("alu gate", Kind.ALU, 1),
  /** 1 if r = c, or else 0. */
  ALU_EQUAL("alu eq", Kind.ALU, 1),
  /** 1 if r < c, or else 0. */
  ALU_LESS("alu lt", Kind.ALU, 1);

  /** How the operands meet. */
  public enum Kind {
    /** Each hot row with each cold column, summed over the depth. */
    SUM,
    /** Likewise, but with the tree bypassed, so that each element is a result. */
    EACH,
    /** There are no operands but those in OutputBuf. */
    PASS,
    /** Element by element, in f32. */
    ALU
  }

  public final Kind kind;
  final String spelling;
  final int operations;

  Route(String spelling, Kind kind, int operations) {
    this.spelling = spelling;
    this.kind = kind;
    this.operations = operations;
  }

  /** Its stages, as in assembly. */
  @Override
  public String toString() {
    return spelling;
  }

  boolean counts() {
    return this == COUNT_EQUAL || this == COUNT_LESS || this == COUNT_BOTH;
  }

  boolean takesHot() {
    return kind == Kind.SUM || kind == Kind.EACH || this == ALU_MUL_ADD;
  }

  boolean needsRead() {
    return kind == Kind.PASS || (kind == Kind.ALU && this != ALU_MOVE);
  }

  boolean reachesMisc() {
    return this == DISTANCE || this == DOT || this == PASS;
  }
}
