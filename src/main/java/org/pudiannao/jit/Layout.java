package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/** Orders a graph's nodes into stages of straight-line code, each costly arm in a block. */
final class Layout {
  /** Computing a cheaper arm costs less than mispredicting the jump over it now and then. */
  private static final int WORTH_A_BLOCK = 32;

  private final Arms arms;
  private final List<Node> nodes;
  private final Set<Arm> costly = new HashSet<>();
  private final Set<Node> placed = new HashSet<>();
  private int room;

  private Layout(Graph graph) {
    arms = Arms.shortCircuiting(graph);
    nodes = graph.nodes();
    Map<Arm, Integer> costs = new HashMap<>();
    for (Node node : nodes) {
      if (node.operands().isEmpty()) placed.add(node);
      else costs.merge(arms.of(node), cost(node), Integer::sum);
    }
    markCostly(arms.root(), costs);
  }

  /** Stages of up to {@code stageSize} nodes that compute all nodes but inputs and constants. */
  static List<Stage> of(Graph graph, int stageSize) {
    Layout layout = new Layout(graph);
    List<Stage> stages = new ArrayList<>();
    boolean last = false;
    while (!last) {
      layout.room = stageSize;
      List<Step> steps = layout.place(layout.arms.root(), new ArrayList<>());
      last = layout.placed.containsAll(graph.roots());
      if (steps.isEmpty() && !last) throw new IllegalStateException("the graph has a cycle");
      stages.add(new Stage(steps, last));
    }
    return stages;
  }

  /** Roughly, in simple vector instructions. */
  private static int cost(Node node) {
    if (node.isBitCast() || node.isCount()) return 0;
    if (!(node.kind() instanceof Node.Apply(Op op))) return 4;
    return switch (op) {
      case FDIV, FSQRT, FMIN, FMAX, F2I -> 4;
      case FREM, IDIV, IREM -> WORTH_A_BLOCK;
      default -> 1;
    };
  }

  /** Gives the cost that the arm leaves in the block around it. */
  private int markCostly(Arm arm, Map<Arm, Integer> costs) {
    int cost = costs.getOrDefault(arm, 0);
    for (Arm child : arm.children()) {
      cost += markCostly(child, costs);
    }
    if (cost < WORTH_A_BLOCK && !arm.isRoot()) return cost;
    costly.add(arm);
    return 0;
  }

  private Arm blockOf(Arm arm) {
    Arm block = arm;
    while (!costly.contains(block)) block = block.parent();
    return block;
  }

  /** Places all that can be placed in the block now, and adds it to {@code defined}. */
  private List<Step> place(Arm block, List<Node> defined) {
    List<Step> steps = new ArrayList<>();
    List<Arm> inner = new ArrayList<>();
    for (Node node : nodes) {
      Arm home = blockOf(arms.of(node));
      if (home == block || !block.contains(home)) continue;
      while (blockOf(home.parent()) != block) home = blockOf(home.parent());
      if (!inner.contains(home)) inner.add(home);
    }
    do {
      for (Node node : nodes) {
        if (isReady(node) && blockOf(arms.of(node)) == block) compute(node, steps, defined);
      }
    } while (open(block, inner, true, steps, defined) || open(block, inner, false, steps, defined));
    return steps;
  }

  /**
   * Places one inner block. An arm is left in pieces only if none can be placed {@code whole}, as
   * when its later part needs a select that its earlier part feeds.
   */
  private boolean open(
      Arm outer, List<Arm> inner, boolean whole, List<Step> steps, List<Node> outerDefined) {
    for (Arm arm : room > 0 ? inner : List.<Arm>of()) {
      List<Arm> path = arm.pathFrom(outer);
      if (!path.stream().allMatch(turn -> placed.contains(turn.condition()))) continue;
      if (whole && !needsNothingOutside(arm)) continue;
      List<Node> defined = new ArrayList<>();
      List<Step> body = place(arm, defined);
      if (body.isEmpty()) continue;
      Map<Node, Node> otherwise = new LinkedHashMap<>();
      for (Node node : nodes) {
        if (!node.isSelect() || !isReady(node) || blockOf(arms.of(node)) != outer) continue;
        for (int side = 1; side <= 2; side++) {
          Node other = node.operand(3 - side);
          if (arms.ofUse(node, side) == arm && !defined.contains(other)) {
            otherwise.put(node, other);
            compute(node, body, defined);
          }
        }
      }
      steps.add(new Step.Block(path, body, otherwise));
      outerDefined.addAll(defined);
      return true;
    }
    return false;
  }

  private boolean needsNothingOutside(Arm arm) {
    for (Node node : nodes) {
      if (placed.contains(node) || !arm.contains(arms.of(node))) continue;
      for (Node operand : node.operands()) {
        if (!placed.contains(operand) && !arm.contains(arms.of(operand))) return false;
      }
    }
    return true;
  }

  private boolean isReady(Node node) {
    return room > 0 && !placed.contains(node) && placed.containsAll(node.operands());
  }

  private void compute(Node node, List<Step> steps, List<Node> defined) {
    steps.add(new Step.Compute(node));
    defined.add(node);
    placed.add(node);
    room -= node.kind() instanceof Node.Lookup ? 4 : 1;
  }
}
