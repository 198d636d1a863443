package org.pudiannao.isa;

import org.pudiannao.graph.Type;

/** Where an instruction gets a value. */
public sealed interface Operand {
  /** One of each PE's storage registers, which hold any 32 bits, or predicate registers. */
  record Register(boolean isPredicate, int index) implements Operand {
    @Override
    public String toString() {
      return (isPredicate ? "p" : "r") + index;
    }
  }

  /** A constant in the instruction itself. */
  record Immediate(Type type, int bits) implements Operand {
    @Override
    public String toString() {
      if (type == Type.FLOAT) return Float.toString(Float.intBitsToFloat(bits));
      return bits == (short) bits ? Integer.toString(bits) : "0x" + Integer.toHexString(bits);
    }
  }
}
