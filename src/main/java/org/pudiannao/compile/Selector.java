package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Guard;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Opcode;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/**
 * The first pass: a guarded instruction for each node, on as many registers as it likes. The arms
 * of a branch write one register under opposite guards, so most selects cost nothing.
 */
final class Selector {
  private final Arms arms;
  private final Map<Node, Register> homes = new HashMap<>();
  private final Map<Arm, Guard> guards = new HashMap<>();
  private final Map<Register, Meaning> meanings = new HashMap<>();

  /** Nodes that are computed straight into the register of the select that uses them. */
  private final Set<Node> merged = new HashSet<>();

  private final List<Instruction> glue = new ArrayList<>();
  private final List<Instruction> work = new ArrayList<>();
  private int registers;

  Selector(Graph graph) {
    arms = Arms.ofSelects(graph);
    mergeArms(graph);
    graph.nodes().forEach(this::select);
    if (!graph.fault().isConstant(0)) {
      glue.add(new Instruction(null, Opcode.TRAP, false, null, List.of(operand(graph.fault()))));
    }
    work.add(instruction(arms.root(), Opcode.STORE, Register.OUT, List.of(graph.result())));
  }

  /** Guards and moves, which free registers the sooner they run; then the rest in source order. */
  List<Instruction> instructions() {
    List<Instruction> all = new ArrayList<>(glue);
    all.addAll(work);
    return all;
  }

  /** What each predicate register stands for. */
  Map<Register, Meaning> meanings() {
    return meanings;
  }

  private void mergeArms(Graph graph) {
    Map<Node, Integer> uses = new HashMap<>();
    graph.roots().forEach(root -> uses.merge(root, 1, Integer::sum));
    for (Node node : graph.nodes()) {
      node.operands().forEach(operand -> uses.merge(operand, 1, Integer::sum));
    }
    for (Node node : graph.nodes().reversed()) {
      if (!node.isSelect()) continue;
      for (Node side : node.operands().subList(1, 3)) {
        Node source = uncast(side);
        if (!side.isConstant()
            && uses.getOrDefault(side, 0) == 1
            && uses.getOrDefault(source, 0) == 1) {
          merged.add(side);
          homes.put(source, home(node));
        }
      }
    }
  }

  private void select(Node node) {
    if (node.isConstant() || node.isBitCast()) return;
    if (node.isSelect() && node.operands().stream().anyMatch(merged::contains)) {
      for (int side = 1; side <= 2; side++) {
        if (merged.contains(node.operand(side))) continue;
        glue.add(
            instruction(
                arms.ofUse(node, side), Opcode.MOV, home(node), List.of(node.operand(side))));
      }
      return;
    }
    Guard guard = guard(arms.of(node));
    List<Operand> sources = new ArrayList<>(node.operands().stream().map(this::operand).toList());
    if (node.kind() instanceof Node.Input(int index)) {
      sources.add(new Register(Bank.INPUT, index));
    }
    work.add(instruction(guard, node, false, home(node), sources));
    if (node.type() == Type.PREDICATE)
      meanings.put(home(node), new Meaning(arms.of(node), node, true));
  }

  /** The instruction that computes a node from the values of its operands. */
  static Instruction instruction(
      @Nullable Guard guard, Node node, boolean vector, Register target, List<Operand> values) {
    List<Operand> sources = new ArrayList<>(values);
    Opcode opcode = Opcode.LOAD;
    if (node.kind() instanceof Node.Apply(Op op)) opcode = Opcode.of(op);
    if (node.kind() instanceof Node.Lookup(Table table)) {
      opcode = Opcode.LOOKUP_WRAP;
      sources.addFirst(new Entries(table));
    }
    return new Instruction(guard, opcode, vector, target, List.copyOf(sources));
  }

  private Instruction instruction(Arm arm, Opcode opcode, Register target, List<Node> operands) {
    return new Instruction(
        guard(arm), opcode, false, target, operands.stream().map(this::operand).toList());
  }

  private Operand operand(Node node) {
    return node.isConstant() ? new Immediate(node.type(), node.bits()) : home(uncast(node));
  }

  /** Registers have no type, so a bit cast is no instruction. */
  private static Node uncast(Node node) {
    return node.isBitCast() ? node.operand(0) : node;
  }

  private Register home(Node node) {
    return homes.computeIfAbsent(
        node,
        _ ->
            new Register(
                node.type() == Type.PREDICATE ? Bank.PREDICATE : Bank.STORAGE, registers++));
  }

  private @Nullable Guard guard(Arm arm) {
    if (!arm.isRoot() && !guards.containsKey(arm)) {
      for (Arm outer : arm.pathFrom(arms.root())) {
        if (!guards.containsKey(outer)) guards.put(outer, newGuard(outer));
      }
    }
    return guards.get(arm);
  }

  private Guard newGuard(Arm arm) {
    Node condition = arm.condition();
    if (arm.parent().isRoot() || (arm.holds() && arms.of(condition) == arm.parent())) {
      return new Guard(home(condition), !arm.holds());
    }
    Register predicate = new Register(Bank.PREDICATE, registers++);
    Opcode opcode = arm.holds() ? Opcode.PMOV : Opcode.PNOT;
    glue.add(instruction(arm.parent(), opcode, predicate, List.of(condition)));
    meanings.put(predicate, new Meaning(arm.parent(), condition, arm.holds()));
    return new Guard(predicate, false);
  }
}
