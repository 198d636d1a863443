package org.pudiannao.isa;

import static org.pudiannao.isa.Formulas.FIRST;
import static org.pudiannao.isa.Formulas.not;
import static org.pudiannao.isa.Formulas.swapped;
import static org.pudiannao.isa.Group.ARITHMETIC;
import static org.pudiannao.isa.Group.COMPARE;
import static org.pudiannao.isa.Group.DATA_MOVEMENT;
import static org.pudiannao.isa.Group.EXTENDED_PRECISION;
import static org.pudiannao.isa.Group.LOGIC_AND_SHIFT;
import static org.pudiannao.isa.Group.PREDICATE;
import static org.pudiannao.isa.Group.TABLE_LOOKUP;
import static org.pudiannao.isa.Unit.ALU;
import static org.pudiannao.isa.Unit.DIVIDE;
import static org.pudiannao.isa.Unit.FLOAT;
import static org.pudiannao.isa.Unit.MEMORY;

import java.util.List;
import java.util.Locale;
import org.pudiannao.graph.Op;
import org.pudiannao.isa.Formulas.Formula;

/**
 * The one table of instructions. The assembler, both engines and the reference in the manual all
 * read it. A signature is the {@link Role} of the target, then those of the sources a, b and c.
 */
@SuppressWarnings("ImmutableEnumChecker") // the lists and formulas never change
public enum Opcode {
  FADD(ARITHMETIC, FLOAT, "a + b"),
  FSUB(ARITHMETIC, FLOAT, "a - b"),
  FMUL(ARITHMETIC, FLOAT, "a * b"),
  FMA(ARITHMETIC, FLOAT, "a * b + c, rounded once"),
  FDIV(ARITHMETIC, DIVIDE, "a / b"),
  FREM(ARITHMETIC, DIVIDE, "Java's a % b"),
  FSQRT(ARITHMETIC, DIVIDE, "the square root of a"),
  FNEG(ARITHMETIC, ALU, "-a"),
  FABS(ARITHMETIC, ALU, "the magnitude of a"),
  FMIN(ARITHMETIC, ALU, "the lesser, as Math.min"),
  FMAX(ARITHMETIC, ALU, "the greater, as Math.max"),
  IADD(ARITHMETIC, ALU, "a + b"),
  ISUB(ARITHMETIC, ALU, "a - b"),
  IMUL(ARITHMETIC, ALU, "the low 32 bits of a * b"),
  IDIV(ARITHMETIC, DIVIDE, "a / b toward zero; 0 if b is 0"),
  IREM(ARITHMETIC, DIVIDE, "Java's a % b; 0 if b is 0"),
  IABS(ARITHMETIC, ALU, "the magnitude of a"),
  IMIN(ARITHMETIC, ALU, "the lesser"),
  IMAX(ARITHMETIC, ALU, "the greater"),
  I2F(ARITHMETIC, FLOAT, "the nearest float"),
  F2I(ARITHMETIC, FLOAT, "Java's (int) a"),

  FLT(COMPARE, ALU, "a < b"),
  FLE(COMPARE, ALU, "a <= b"),
  FGT(COMPARE, ALU, "a > b", "pff", swapped(Op.FLT)),
  FGE(COMPARE, ALU, "a >= b", "pff", swapped(Op.FLE)),
  FEQ(COMPARE, ALU, "a = b"),
  FNE(COMPARE, ALU, "a != b, the only one that NaN satisfies", "pff", not(Op.FEQ)),
  ILT(COMPARE, ALU, "a < b"),
  ILE(COMPARE, ALU, "a <= b", "pii", (m, a, b, c) -> not(Op.ILT).of(m, b, a, c)),
  IGT(COMPARE, ALU, "a > b", "pii", swapped(Op.ILT)),
  IGE(COMPARE, ALU, "a >= b", "pii", not(Op.ILT)),
  IEQ(COMPARE, ALU, "a = b"),
  INE(COMPARE, ALU, "a != b", "pii", not(Op.IEQ)),
  ULT(COMPARE, ALU, "a < b, unsigned: the borrow of a - b", "pii", Formulas.BELOW),

  AND(LOGIC_AND_SHIFT, ALU, "the bits in both"),
  OR(LOGIC_AND_SHIFT, ALU, "the bits in either"),
  XOR(LOGIC_AND_SHIFT, ALU, "the bits in just one"),
  NOT(LOGIC_AND_SHIFT, ALU, "~a", "ii", (m, a, _, _) -> m.apply(Op.XOR, a, m.constant(-1))),
  SHL(LOGIC_AND_SHIFT, ALU, "a shifted left by b modulo 32"),
  SHR(LOGIC_AND_SHIFT, ALU, "likewise right, keeping the sign"),
  USHR(LOGIC_AND_SHIFT, ALU, "likewise right, filling with zeros"),

  PAND(PREDICATE, Unit.PREDICATE, "a and b"),
  POR(PREDICATE, Unit.PREDICATE, "a or b"),
  PXOR(PREDICATE, Unit.PREDICATE, "just one of a and b", "ppp", Formulas.EITHER),
  PNOT(PREDICATE, Unit.PREDICATE, "not a"),
  PMOV(PREDICATE, Unit.PREDICATE, "a", "pp", FIRST),
  TRAP(PREDICATE, Unit.PREDICATE, "ends the run with an error if a holds", "-p", FIRST),

  IMUL_HIGH(EXTENDED_PRECISION, ALU, "the high 32 bits of a * b", "iii", Formulas.SIGNED_HIGH),
  UMUL_HIGH(EXTENDED_PRECISION, ALU, "likewise, unsigned", "iii", Formulas.UNSIGNED_HIGH),
  CARRY(EXTENDED_PRECISION, ALU, "whether a + b, unsigned, overflows", "pii", Formulas.CARRY),
  IADD_CARRY(EXTENDED_PRECISION, ALU, "a + b, plus 1 if c holds", "iiip", Formulas.ADD_CARRY),
  FMUL_LOW(EXTENDED_PRECISION, FLOAT, "what fmul rounds off a * b", "fff", Formulas.PRODUCT_ERROR),
  FADD_LOW(EXTENDED_PRECISION, FLOAT, "what fadd rounds off a + b", "fff", Formulas.SUM_ERROR),

  MOV(DATA_MOVEMENT, ALU, "a", "ww", FIRST),
  SEL(
      DATA_MOVEMENT,
      ALU,
      "b if a holds, else c",
      "wpww",
      (m, a, b, c) -> m.apply(Op.ISEL, a, b, c)),
  LOAD(DATA_MOVEMENT, MEMORY, "the PE's element of input a, from ColdBuf", "fx", FIRST),
  STORE(DATA_MOVEMENT, MEMORY, "makes a the PE's result, in OutputBuf", "of", FIRST),
  ROW(DATA_MOVEMENT, ALU, "the PE's row in its grid, from 0", "i", FIRST),
  COLUMN(DATA_MOVEMENT, ALU, "the PE's column in its grid, from 0", "i", FIRST),
  NORTH(DATA_MOVEMENT, MEMORY, "a in the PE c rows up, or b if there is none", "wwwn", FIRST),
  SOUTH(DATA_MOVEMENT, MEMORY, "likewise, c rows down", "wwwn", FIRST),
  WEST(DATA_MOVEMENT, MEMORY, "likewise, c columns to the left", "wwwn", FIRST),
  EAST(DATA_MOVEMENT, MEMORY, "likewise, c columns to the right", "wwwn", FIRST),

  LOOKUP(
      TABLE_LOOKUP, MEMORY, "entry b of table a; an error if there is none", "wti", Formulas.ENTRY),
  LOOKUP_WRAP(
      TABLE_LOOKUP,
      MEMORY,
      "likewise, with the table padded by zeros to a power of two and b wrapped",
      "wti",
      Formulas.ENTRY),
  INTERPOLATE(
      TABLE_LOOKUP,
      FLOAT,
      "slope * c + intercept: table a has the segments' rising starts, and table b their slopes"
          + " and intercepts in turn",
      "fttf",
      Formulas.LINE);

  final Group group;
  final Unit unit;
  final String description;
  final Role target;
  final List<Role> sources;
  final Formula formula;

  /** The graph's operation of the same name. */
  Opcode(Group group, Unit unit, String description) {
    Op op = Op.valueOf(name());
    this.group = group;
    this.unit = unit;
    this.description = description;
    this.target = Role.of(op.result());
    this.sources = op.operands().stream().map(Role::of).toList();
    this.formula = (m, a, b, c) -> m.apply(op, a, b, c);
  }

  Opcode(Group group, Unit unit, String description, String signature, Formula formula) {
    this.group = group;
    this.unit = unit;
    this.description = description;
    this.target = Role.of(signature).getFirst();
    this.sources = Role.of(signature.substring(1));
    this.formula = formula;
  }

  public static Opcode of(Op op) {
    return op.isSelect() ? SEL : valueOf(op.name());
  }

  /** Whether it runs in the PEs' registers. */
  boolean hasScalarForm() {
    return this != INTERPOLATE;
  }

  /** Whether it runs from buffer to buffer, where there are masks but no predicates. */
  boolean hasVectorForm() {
    if (this == MOV || this == TRAP) return true;
    return group != DATA_MOVEMENT && !sources.contains(Role.PREDICATE);
  }

  public boolean isExchange() {
    return sources.contains(Role.HOPS);
  }

  /** The rows down that one hop of an exchange goes. */
  public int down() {
    return this == SOUTH ? 1 : this == NORTH ? -1 : 0;
  }

  /** Likewise, the columns to the right. */
  public int right() {
    return this == EAST ? 1 : this == WEST ? -1 : 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '.');
  }
}
