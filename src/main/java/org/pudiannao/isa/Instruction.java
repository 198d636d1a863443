package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Op;
import org.pudiannao.isa.Operand.Register;

/**
 * One slot of a bundle. In a PE that the guard disables, a storage target keeps its value and a
 * predicate target is cleared, so a nested test needs no AND with the test around it.
 */
public record Instruction(
    @Nullable Guard guard, Action action, @Nullable Register target, List<Operand> sources) {
  /**
   * The room that one takes in InstBuf: a word for the opcode, guard and target, and three sources.
   */
  public static final int BYTES = 16;

  public Unit unit() {
    return switch (action) {
      case Action.Load _, Action.Store _, Action.Lookup _ -> Unit.MEMORY;
      case Action.Trap _ -> Unit.PREDICATE;
      case Action.Move _ -> target != null && target.isPredicate() ? Unit.PREDICATE : Unit.ALU;
      case Action.Compute(Op op) ->
          switch (op) {
            case FADD, FSUB, FMUL, FMA, I2F, F2I -> Unit.FLOAT;
            case FDIV, FREM, FSQRT, IDIV, IREM -> Unit.DIVIDE;
            case PAND, POR, PNOT -> Unit.PREDICATE;
            default -> Unit.ALU;
          };
    };
  }

  /** The registers that it reads, its guard's included. */
  public List<Register> reads() {
    List<Register> reads = new ArrayList<>();
    if (guard != null) reads.add(guard.predicate());
    for (Operand source : sources) {
      if (source instanceof Register register) reads.add(register);
    }
    return reads;
  }

  /** The same instruction on other registers. */
  public Instruction renamed(UnaryOperator<Register> names) {
    return new Instruction(
        guard == null ? null : new Guard(names.apply(guard.predicate()), guard.negated()),
        action,
        target == null ? null : names.apply(target),
        sources.stream()
            .map(source -> source instanceof Register r ? names.apply(r) : source)
            .toList());
  }

  @Override
  public String toString() {
    List<String> operands = new ArrayList<>();
    if (target != null) operands.add(target.toString());
    String mnemonic =
        switch (action) {
          case Action.Compute(Op op) -> op.isSelect() ? "sel" : op.mnemonic();
          case Action.Move _ -> "mov";
          case Action.Store _ -> "store";
          case Action.Trap _ -> "trap";
          case Action.Load load -> {
            operands.add("in" + load.input());
            yield "load";
          }
          case Action.Lookup lookup -> {
            operands.add(lookup.table().name());
            yield "lookup";
          }
        };
    sources.forEach(source -> operands.add(source.toString()));
    return ((guard == null ? "" : guard + " ") + mnemonic + " " + String.join(", ", operands))
        .strip();
  }
}
