package org.pudiannao.isa;

import org.pudiannao.graph.Op;

/**
 * What an instruction's meaning is written in. To the interpreter a value is its bits, and to the
 * decoder it is the number of a node, so both engines follow the one statement.
 */
public interface Algebra {
  /** Operands that the op lacks are ignored. */
  int apply(Op op, int a, int b, int c);

  default int apply(Op op, int a, int b) {
    return apply(op, a, b, a);
  }

  default int apply(Op op, int a) {
    return apply(op, a, a, a);
  }

  int constant(int bits);

  /** As {@link org.pudiannao.graph.Table#get}. A table's value is its number in the program. */
  int entry(int table, int index);

  /** A plain number, not a value. */
  int length(int table);
}
