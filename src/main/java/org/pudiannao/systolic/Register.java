package org.pudiannao.systolic;

/** The 32-bit registers of a PE. */
public enum Register {
  /** The operand that moves to the right. */
  EAST,
  /** What moves down: the partial sum in ws and is, and the filter's element in os. */
  SOUTH,
  /** Works while the propagate bit is 1, and passes values down the column while it is 0. */
  STATIONARY_0,
  /** Works while the propagate bit is 0, and passes values down the column while it is 1. */
  STATIONARY_1
}
