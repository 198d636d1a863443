package org.pudiannao.isa;

import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;

/** What an instruction does in each enabled PE. */
public sealed interface Action {
  /** Applies an operation to the sources. */
  record Compute(Op op) implements Action {}

  /** Copies the source. */
  record Move() implements Action {}

  /** Reads the PE's element of an input from ColdBuf, widening it to f32. */
  record Load(int input) implements Action {}

  /** Writes the source to the PE's element in OutputBuf, rounding it to the run's format. */
  record Store() implements Action {}

  /** Reads the table's entry at the source from HotBuf. */
  record Lookup(Table table) implements Action {}

  /** Ends the run with an error. */
  record Trap() implements Action {}
}
