package org.pudiannao.graph;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;
import static org.pudiannao.graph.Type.FLOAT;
import static org.pudiannao.graph.Type.INT;
import static org.pudiannao.graph.Type.PREDICATE;

import java.util.List;
import java.util.Locale;
import org.pudiannao.numeric.Fma;

/**
 * The operations, and the one statement of what each means. All are total, because lanes outside a
 * branch still compute it; where Java would throw, the graph's {@link Graph#fault} holds.
 */
public enum Op {
  FADD(FLOAT, FLOAT, FLOAT),
  FSUB(FLOAT, FLOAT, FLOAT),
  FMUL(FLOAT, FLOAT, FLOAT),
  FDIV(FLOAT, FLOAT, FLOAT),
  FREM(FLOAT, FLOAT, FLOAT),
  FMA(FLOAT, FLOAT, FLOAT, FLOAT),
  FSQRT(FLOAT, FLOAT),
  FNEG(FLOAT, FLOAT),
  FABS(FLOAT, FLOAT),
  FMIN(FLOAT, FLOAT, FLOAT),
  FMAX(FLOAT, FLOAT, FLOAT),
  IADD(INT, INT, INT),
  ISUB(INT, INT, INT),
  IMUL(INT, INT, INT),
  IDIV(INT, INT, INT),
  IREM(INT, INT, INT),
  IABS(INT, INT),
  IMIN(INT, INT, INT),
  IMAX(INT, INT, INT),
  AND(INT, INT, INT),
  OR(INT, INT, INT),
  XOR(INT, INT, INT),
  SHL(INT, INT, INT),
  SHR(INT, INT, INT),
  USHR(INT, INT, INT),
  I2F(FLOAT, INT),
  F2I(INT, FLOAT),
  AS_INT(INT, FLOAT),
  AS_FLOAT(FLOAT, INT),
  FLT(PREDICATE, FLOAT, FLOAT),
  FLE(PREDICATE, FLOAT, FLOAT),
  FEQ(PREDICATE, FLOAT, FLOAT),
  ILT(PREDICATE, INT, INT),
  IEQ(PREDICATE, INT, INT),
  PAND(PREDICATE, PREDICATE, PREDICATE),
  POR(PREDICATE, PREDICATE, PREDICATE),
  PNOT(PREDICATE, PREDICATE),
  FSEL(FLOAT, PREDICATE, FLOAT, FLOAT),
  ISEL(INT, PREDICATE, INT, INT);

  private final Type result;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<Type> operands;

  Op(Type result, Type... operands) {
    this.result = result;
    this.operands = List.of(operands);
  }

  /** The result's bits from the operands' bits; operands that this op lacks are ignored. */
  public int apply(int a, int b, int c) {
    float x = intBitsToFloat(a);
    float y = intBitsToFloat(b);
    return switch (this) {
      case FADD -> floatToRawIntBits(x + y);
      case FSUB -> floatToRawIntBits(x - y);
      case FMUL -> floatToRawIntBits(x * y);
      case FDIV -> floatToRawIntBits(x / y);
      case FREM -> floatToRawIntBits(x % y);
      case FMA -> floatToRawIntBits(Fma.fma(x, y, intBitsToFloat(c)));
      case FSQRT -> floatToRawIntBits((float) Math.sqrt(x));
      case FNEG -> floatToRawIntBits(-x);
      case FABS -> floatToRawIntBits(Math.abs(x));
      case FMIN -> floatToRawIntBits(Math.min(x, y));
      case FMAX -> floatToRawIntBits(Math.max(x, y));
      case IADD -> a + b;
      case ISUB -> a - b;
      case IMUL -> a * b;
      case IDIV -> b == 0 ? 0 : a / b;
      case IREM -> b == 0 ? 0 : a % b;
      case IABS -> Math.abs(a);
      case IMIN -> Math.min(a, b);
      case IMAX -> Math.max(a, b);
      case AND, PAND -> a & b;
      case OR, POR -> a | b;
      case XOR -> a ^ b;
      case SHL -> a << b;
      case SHR -> a >> b;
      case USHR -> a >>> b;
      case I2F -> floatToRawIntBits((float) a);
      case F2I -> (int) x;
      case AS_INT, AS_FLOAT -> a;
      case FLT -> x < y ? 1 : 0;
      case FLE -> x <= y ? 1 : 0;
      case FEQ -> x == y ? 1 : 0;
      case ILT -> a < b ? 1 : 0;
      case IEQ -> a == b ? 1 : 0;
      case PNOT -> a ^ 1;
      case FSEL, ISEL -> a != 0 ? b : c;
    };
  }

  public Type result() {
    return result;
  }

  public List<Type> operands() {
    return operands;
  }

  public String mnemonic() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isSelect() {
    return this == FSEL || this == ISEL;
  }

  public boolean isBitCast() {
    return this == AS_INT || this == AS_FLOAT;
  }

  public boolean isLogic() {
    return this == PAND || this == POR || this == PNOT;
  }
}
