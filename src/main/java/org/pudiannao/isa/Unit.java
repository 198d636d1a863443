package org.pudiannao.isa;

import java.util.Locale;

/** A kind of execution unit in a PE. A bundle has slots for each. */
public enum Unit {
  /** Float add, multiply, fma and conversion. */
  FLOAT,
  /** Division, remainder and square root. */
  DIVIDE,
  /** Integer and bitwise work, comparisons, selects and moves. */
  ALU,
  /** Logic on predicates. */
  PREDICATE,
  /** Access to the buffers and to other PEs. */
  MEMORY,
  /** The one path from buffer to buffer, which every SIMD instruction takes. */
  VECTOR;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
