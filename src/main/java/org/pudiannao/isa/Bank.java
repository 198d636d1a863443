package org.pudiannao.isa;

/** A kind of place that holds a value for each element of a wave. */
public enum Bank {
  /** A PE's storage registers, which hold any 32 bits. */
  STORAGE("r"),
  /** A PE's predicate registers. */
  PREDICATE("p"),
  /** Temporary vectors in OutputBuf, 32 bits an element. */
  TEMPORARY("t"),
  /** The inputs in ColdBuf, widened to f32 when read. */
  INPUT("in"),
  /** The results in OutputBuf, rounded to the run's format when written. */
  OUTPUT("out");

  final String prefix;

  Bank(String prefix) {
    this.prefix = prefix;
  }
}
