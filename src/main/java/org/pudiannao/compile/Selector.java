package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Action;
import org.pudiannao.isa.Guard;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/**
 * The first pass: a guarded instruction for each node, on as many registers as it likes. The arms
 * of a branch write one register under opposite guards, so most selects cost nothing. A register's
 * writes all come before its reads.
 */
final class Selector {
  private final Arms arms;
  private final Map<Node, Integer> uses = new HashMap<>();
  private final Map<Node, Operand> values = new HashMap<>();
  private final Map<Arm, Guard> guards = new HashMap<>();
  private final List<Instruction> instructions = new ArrayList<>();
  private final Map<Register, Meaning> meanings = new LinkedHashMap<>();
  private int registers;

  Selector(Graph graph) {
    arms = Arms.ofSelects(graph);
    graph.roots().forEach(root -> uses.merge(root, 1, Integer::sum));
    for (Node node : graph.nodes()) {
      node.operands().forEach(operand -> uses.merge(operand, 1, Integer::sum));
    }
    if (!graph.fault().isConstant(0)) {
      Guard faulty = value(graph.fault()) instanceof Register p ? new Guard(p, false) : null;
      instructions.add(new Instruction(faulty, new Action.Trap(), null, List.of()));
    }
    List<Operand> result = List.of(value(graph.result()));
    instructions.add(new Instruction(null, new Action.Store(), null, result));
  }

  /** In an order that needs few registers. */
  List<Instruction> instructions() {
    return instructions;
  }

  /** What each predicate register stands for. */
  Map<Register, Meaning> meanings() {
    return meanings;
  }

  private Operand value(Node node) {
    if (node.isConstant()) return new Immediate(node.type(), node.bits());
    if (node.isBitCast()) return value(node.operand(0));
    Operand known = values.get(node);
    if (known != null) return known;
    Register target = new Register(node.type() == Type.PREDICATE, registers++);
    compute(node, target);
    if (target.isPredicate()) meanings.put(target, new Meaning(arms.of(node), node, true));
    values.put(node, target);
    return target;
  }

  private void compute(Node node, Register target) {
    if (node.isBitCast()) {
      compute(node.operand(0), target);
    } else if (node.isSelect() && (hasOneUse(node.operand(1)) || hasOneUse(node.operand(2)))) {
      for (int side = 1; side <= 2; side++) {
        Node operand = node.operand(side);
        if (hasOneUse(operand)) compute(operand, target);
        else emit(arms.ofUse(node, side), new Action.Move(), target, List.of(operand));
      }
    } else {
      Action action =
          switch (node.kind()) {
            case Node.Apply(Op op) -> new Action.Compute(op);
            case Node.Lookup(Table table) -> new Action.Lookup(table);
            case Node.Input(int index) -> new Action.Load(index);
            case Node.Constant _, Node.Count _ ->
                throw new IllegalStateException("not an instruction");
          };
      emit(arms.of(node), action, target, node.operands());
    }
  }

  /** Whether the node can be computed straight into the register of the select that uses it. */
  private boolean hasOneUse(Node node) {
    return uses.getOrDefault(node, 0) == 1
        && !node.isConstant()
        && (!node.isBitCast() || hasOneUse(node.operand(0)));
  }

  private void emit(Arm arm, Action action, Register target, List<Node> operands) {
    Guard guard = guard(arm);
    List<Operand> sources = new ArrayList<>();
    for (Node operand : operands) {
      sources.add(value(operand));
    }
    instructions.add(new Instruction(guard, action, target, List.copyOf(sources)));
  }

  private @Nullable Guard guard(Arm arm) {
    if (arm.isRoot()) return null;
    Guard guard = guards.get(arm);
    if (guard != null) return guard;
    Node condition = arm.condition();
    if (arm.parent().isRoot() || (arm.holds() && arms.of(condition) == arm.parent())) {
      guard = new Guard((Register) value(condition), !arm.holds());
    } else {
      guard = new Guard(new Register(true, registers++), false);
      Action action = arm.holds() ? new Action.Move() : new Action.Compute(Op.PNOT);
      emit(arm.parent(), action, guard.predicate(), List.of(condition));
      meanings.put(guard.predicate(), new Meaning(arm.parent(), condition, arm.holds()));
    }
    guards.put(arm, guard);
    return guard;
  }
}
