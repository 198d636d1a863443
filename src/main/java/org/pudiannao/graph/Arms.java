package org.pudiannao.graph;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds for each node the innermost arm that contains all its uses. No other lane needs the node:
 * the chip disables those lanes, and the host skips an arm that has none.
 */
public final class Arms {
  /** Emitted code tests every condition around a block, so there deeper arms are not told apart. */
  private static final int DEEPEST_EMITTED = 24;

  private final Arm root = new Arm();
  private final Map<Node, Arm> arms = new HashMap<>();
  private final boolean shortCircuit;

  private Arms(Graph graph, boolean shortCircuit) {
    this.shortCircuit = shortCircuit;
    graph
        .roots()
        .forEach(node -> arms.put(node, node.isCount() ? whereAll(node.operands()) : root));
    for (Node node : graph.nodes().reversed()) {
      for (int i = 0; i < node.operands().size(); i++) {
        arms.merge(node.operand(i), ofUse(node, i), Arm::enclosing);
      }
    }
  }

  /** One pair of arms for each select's condition, however that is composed. */
  public static Arms ofSelects(Graph graph) {
    return new Arms(graph, false);
  }

  /** As {@link #ofSelects}, but also looking into AND and OR as {@code &&} and {@code ||} do. */
  public static Arms shortCircuiting(Graph graph) {
    return new Arms(graph, true);
  }

  public Arm root() {
    return root;
  }

  public Arm of(Node node) {
    return Objects.requireNonNull(arms.get(node));
  }

  /** The lanes in which {@code user} needs its operand number {@code index}. */
  public Arm ofUse(Node user, int index) {
    if (user.isCount()) return whereAll(user.operands().subList(0, index));
    Arm arm = of(user);
    if (index == 0) return arm;
    if (user.isSelect()) return where(arm, user.operand(0), index == 1);
    if (shortCircuit && user.isLogic()) return where(arm, user.operand(0), user.is(Op.PAND));
    return arm;
  }

  private Arm whereAll(List<Node> conditions) {
    Arm arm = root;
    for (Node condition : conditions) {
      arm = where(arm, condition, true);
    }
    return arm;
  }

  private Arm where(Arm arm, Node condition, boolean holds) {
    if (shortCircuit && arm.depth() >= DEEPEST_EMITTED) return arm;
    if (condition.is(Op.PNOT)) return where(arm, condition.operand(0), !holds);
    if (shortCircuit && condition.is(holds ? Op.PAND : Op.POR)) {
      return where(where(arm, condition.operand(0), holds), condition.operand(1), holds);
    }
    return arm.child(condition, holds);
  }
}
