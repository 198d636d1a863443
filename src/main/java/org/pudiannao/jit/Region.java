package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/**
 * An arm that is worth skipping, with the cheap arms inside it; or else the whole graph.
 *
 * @param path the arms that lead here from the region around this one
 * @param nodes its own nodes, operands first
 * @param needs the nodes outside it that it or its inner regions read
 */
record Region(Arm arm, List<Arm> path, List<Node> nodes, List<Region> inner, Set<Node> needs) {
  /** Computing a cheaper arm costs less than mispredicting the jump over it now and then. */
  private static final int WORTH_SKIPPING = 32;

  /** The jump over a rare arm is well predicted, and costs only this. */
  private static final int WORTH_TESTING = 4;

  /** Where rare lanes have just been met, it is less well predicted. */
  private static final int WORTH_TESTING_ON_DETOUR = 20;

  /** Beside an arm this costly, the test is not felt even if it never skips anything. */
  private static final int HIDES_TESTING = 96;

  static Region of(Graph graph, Arms arms, Samples samples, Role role) {
    Map<Arm, List<Node>> members = new HashMap<>();
    for (Node node : graph.nodes()) {
      members.computeIfAbsent(arms.of(node), _ -> new ArrayList<>()).add(node);
    }
    return gather(arms.root(), members, arms, samples, role);
  }

  private static Region gather(
      Arm arm, Map<Arm, List<Node>> members, Arms arms, Samples samples, Role role) {
    List<Node> nodes = new ArrayList<>(members.getOrDefault(arm, List.of()));
    List<Region> inner = new ArrayList<>();
    Set<Node> needs = new HashSet<>();
    nodes.forEach(node -> needs.addAll(node.operands()));
    for (Arm child : arm.children()) {
      Region part = gather(child, members, arms, samples, role);
      needs.addAll(part.needs);
      int cost = part.nodes.stream().mapToInt(Region::cost).sum();
      if (isWorthSkipping(child, cost, samples, role)) {
        inner.add(part.within(arm));
      } else {
        nodes.addAll(part.nodes);
        part.inner.forEach(region -> inner.add(region.within(arm)));
      }
    }
    nodes.sort(Comparator.comparingInt(Node::id));
    needs.removeIf(node -> arm.contains(arms.of(node)));
    return new Region(arm, List.of(), nodes, inner, needs);
  }

  private static boolean isWorthSkipping(Arm arm, int cost, Samples samples, Role role) {
    if (cost < (role == Role.DETOUR ? WORTH_TESTING_ON_DETOUR : WORTH_TESTING)) return false;
    if (cost < WORTH_SKIPPING) return samples.isRare(arm);
    return cost >= HIDES_TESTING || !samples.isUsual(arm);
  }

  private Region within(Arm outer) {
    return new Region(arm, arm.pathFrom(outer), nodes, inner, needs);
  }

  /** Roughly, in simple vector instructions. */
  private static int cost(Node node) {
    if (node.kind() instanceof Node.Lookup) return 2;
    if (!(node.kind() instanceof Node.Apply(Op op))) return 0;
    return switch (op) {
      case AS_INT, AS_FLOAT -> 0;
      case FDIV, FSQRT, FMIN, FMAX, F2I -> 4;
      case FREM, IDIV, IREM -> WORTH_SKIPPING;
      default -> 1;
    };
  }
}
