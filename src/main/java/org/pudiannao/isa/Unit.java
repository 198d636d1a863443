package org.pudiannao.isa;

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
  /** Access to the buffers. */
  MEMORY
}
