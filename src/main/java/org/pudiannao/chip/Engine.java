package org.pudiannao.chip;

/** How a device executes programs. Both give the same bits and the same counters. */
public enum Engine {
  /** As emitted Vector API code; on a JVM where that would be slow, as the interpreter does. */
  FAST,
  /** Bundle by bundle, PE by PE: the specification. */
  INTERPRETER
}
