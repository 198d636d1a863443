package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Op;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/**
 * One slot of a bundle. In a PE that the guard disables, a storage target keeps its value and a
 * predicate target is cleared, so a nested test needs no AND with the test around it.
 *
 * @param vector whether it is the SIMD form, which works from buffer to buffer, has no guard, and
 *     has masks of 0.0 and 1.0 for predicates
 */
public record Instruction(
    @Nullable Guard guard,
    Opcode opcode,
    boolean vector,
    @Nullable Register target,
    List<Operand> sources) {
  /**
   * The room that one takes in InstBuf: a word for the opcode, guard and target, and three sources.
   */
  public static final int BYTES = 16;

  static final String VECTOR_PREFIX = "v.";

  public Unit unit() {
    return vector ? Unit.VECTOR : opcode.unit;
  }

  /** The target's value, from those of the sources. Engines move values between PEs themselves. */
  public int result(Algebra m, int a, int b, int c) {
    int result = opcode.formula.of(m, a, b, c);
    if (!vector || opcode.target != Role.PREDICATE) return result;
    return m.apply(Op.FSEL, result, m.constant(Float.floatToRawIntBits(1)), m.constant(0));
  }

  public boolean canFail() {
    return opcode == Opcode.TRAP || opcode == Opcode.LOOKUP;
  }

  /** For one that can fail, whether it does. */
  public int failure(Algebra m, int a, int b) {
    if (opcode == Opcode.LOOKUP) return Formulas.OUTSIDE_TABLE.of(m, a, b, b);
    return vector ? Opcode.FNE.formula.of(m, a, m.constant(0), a) : a;
  }

  /** How far an exchange reaches; 0 for any other instruction. */
  public int hops() {
    return opcode.isExchange() ? ((Immediate) sources.getLast()).bits() : 0;
  }

  /** The registers and vectors that it reads, its guard's included. */
  public List<Register> reads() {
    List<Register> reads = new ArrayList<>();
    if (guard != null) reads.add(guard.predicate());
    for (Operand source : sources) {
      if (source instanceof Register register) reads.add(register);
    }
    return reads;
  }

  /** Those, and its target. */
  public List<Register> registers() {
    List<Register> registers = reads();
    if (target != null) registers.add(target);
    return registers;
  }

  /** The same instruction on other registers. */
  public Instruction renamed(UnaryOperator<Register> names) {
    return new Instruction(
        guard == null ? null : new Guard(names.apply(guard.predicate()), guard.negated()),
        opcode,
        vector,
        target == null ? null : names.apply(target),
        sources.stream()
            .map(source -> source instanceof Register r ? names.apply(r) : source)
            .toList());
  }

  /** A result, as people read it. */
  public String describe(int bits) {
    String asFloat = Float.toString(Float.intBitsToFloat(bits));
    return switch (opcode.target) {
      case PREDICATE -> vector ? asFloat : Boolean.toString(bits != 0);
      case INT -> Integer.toString(bits);
      case WORD -> asFloat + " (0x" + Integer.toHexString(bits) + ")";
      default -> asFloat;
    };
  }

  String text(Function<Operand, String> spelling) {
    List<Operand> operands = new ArrayList<>(sources);
    if (target != null && opcode.target.isWritten()) operands.addFirst(target);
    return (guard == null ? "" : guard + " ")
        + (vector ? VECTOR_PREFIX : "")
        + opcode
        + " "
        + String.join(", ", operands.stream().map(spelling).toList());
  }

  @Override
  public String toString() {
    return text(Operand::toString);
  }
}
