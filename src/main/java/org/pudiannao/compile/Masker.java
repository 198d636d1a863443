package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Opcode;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/**
 * The first pass of the SIMD method: every arm runs on whole vectors, is multiplied by its mask of
 * 0.0 and 1.0, and the products are summed. Those last two steps treat the arms' bits as ints. As
 * floats, 0 × ∞ and 0 × NaN would leak from a dead arm, and adding its 0 would lose a −0.
 */
final class Masker {
  private static final Operand ONE = new Immediate(Type.FLOAT, Float.floatToRawIntBits(1));

  private final List<Instruction> instructions = new ArrayList<>();
  private final Map<Node, Operand> values = new HashMap<>();
  private final Map<List<Object>, Register> known = new HashMap<>();

  private Masker() {}

  static List<Instruction> select(Graph graph) {
    Masker masker = new Masker();
    graph.nodes().forEach(node -> masker.values.put(node, masker.select(node)));
    if (!graph.fault().isConstant(0)) {
      List<Operand> mask = List.of(masker.value(graph.fault()));
      masker.instructions.add(new Instruction(null, Opcode.TRAP, true, null, mask));
    }
    masker.output(masker.value(graph.result()));
    return masker.instructions;
  }

  private Operand select(Node node) {
    if (node.isConstant() && node.type() == Type.PREDICATE) {
      return node.isConstant(0) ? new Immediate(Type.FLOAT, 0) : ONE;
    }
    if (node.isConstant()) return new Immediate(node.type(), node.bits());
    if (node.kind() instanceof Node.Input(int index)) return new Register(Bank.INPUT, index);
    List<Operand> sources = node.operands().stream().map(this::value).toList();
    Operand first = sources.getFirst();
    if (node.isBitCast()) return first;
    if (node.isSelect()) return join(first, sources.get(1), sources.get(2));
    if (node.is(Op.PAND)) return emit(Opcode.FMUL, first, sources.get(1));
    if (node.is(Op.POR)) return emit(Opcode.FMAX, first, sources.get(1));
    if (node.is(Op.PNOT)) return emit(Opcode.FSUB, ONE, first);
    Register target = next();
    instructions.add(Selector.instruction(null, node, true, target, sources));
    return target;
  }

  private Operand join(Operand mask, Operand yes, Operand no) {
    Operand set = emit(Opcode.F2I, mask);
    if (isZero(no)) return emit(Opcode.IMUL, set, bits(yes));
    Operand clear = emit(Opcode.ISUB, new Immediate(Type.INT, 1), set);
    Operand otherwise = emit(Opcode.IMUL, clear, bits(no));
    if (isZero(yes)) return otherwise;
    return emit(Opcode.IADD, emit(Opcode.IMUL, set, bits(yes)), otherwise);
  }

  private static boolean isZero(Operand operand) {
    return operand instanceof Immediate constant && constant.bits() == 0;
  }

  private static Operand bits(Operand operand) {
    return operand instanceof Immediate constant
        ? new Immediate(Type.INT, constant.bits())
        : operand;
  }

  /** The last instruction writes the output itself, if it is the one that gives the result. */
  private void output(Operand result) {
    if (!instructions.isEmpty() && result.equals(instructions.getLast().target())) {
      instructions.add(instructions.removeLast().renamed(r -> r.equals(result) ? Register.OUT : r));
    } else {
      instructions.add(new Instruction(null, Opcode.MOV, true, Register.OUT, List.of(result)));
    }
  }

  private Register emit(Opcode opcode, Operand... sources) {
    return known.computeIfAbsent(
        List.of(opcode, List.of(sources)),
        _ -> {
          Register target = next();
          instructions.add(new Instruction(null, opcode, true, target, List.of(sources)));
          return target;
        });
  }

  private Register next() {
    return new Register(Bank.TEMPORARY, instructions.size());
  }

  private Operand value(Node node) {
    return Objects.requireNonNull(values.get(node));
  }
}
