package org.pudiannao.isa;

import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;

/** Where an instruction gets a value. */
public sealed interface Operand {
  /** A register in each PE, or a vector in a buffer. */
  record Register(Bank bank, int index) implements Operand {
    public static final Register OUT = new Register(Bank.OUTPUT, 0);

    public boolean isPredicate() {
      return bank == Bank.PREDICATE;
    }

    @Override
    public String toString() {
      return bank == Bank.OUTPUT ? bank.prefix : bank.prefix + index;
    }
  }

  /** A constant in the instruction itself. */
  record Immediate(Type type, int bits) implements Operand {
    @Override
    public String toString() {
      if (type == Type.PREDICATE) return Boolean.toString(bits != 0);
      float value = Float.intBitsToFloat(bits);
      if (type == Type.FLOAT && Float.floatToIntBits(value) == bits) return Float.toString(value);
      boolean small = type == Type.INT && bits == (short) bits;
      return small ? Integer.toString(bits) : "0x" + Integer.toHexString(bits);
    }
  }

  /** A table in HotBuf. */
  record Entries(Table table) implements Operand {
    @Override
    public String toString() {
      return table.name();
    }
  }
}
