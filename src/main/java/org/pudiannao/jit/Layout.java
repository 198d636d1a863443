package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;

/** Orders a graph's nodes into stages of straight-line code, each costly arm in a block. */
final class Layout {
  private final Arms arms;
  private final Set<Node> placed = new HashSet<>();
  private int room;

  private Layout(Graph graph) {
    arms = Arms.shortCircuiting(graph);
    graph.nodes().stream().filter(node -> node.operands().isEmpty()).forEach(placed::add);
  }

  /** Stages of up to {@code stageSize} nodes that compute all nodes but inputs and constants. */
  static List<Stage> of(Graph graph, Role role, int stageSize) {
    Layout layout = new Layout(graph);
    Region whole = Region.of(graph, layout.arms, new Samples(graph), role);
    List<Stage> stages = new ArrayList<>();
    boolean last = false;
    while (!last) {
      layout.room = stageSize;
      List<Step> steps = layout.place(whole, new HashSet<>());
      last = layout.placed.containsAll(graph.roots());
      if (steps.isEmpty() && !last) throw new IllegalStateException("the graph has a cycle");
      stages.add(new Stage(steps, last));
    }
    return stages;
  }

  /** Places all of the region that can be placed now, and adds it to {@code defined}. */
  private List<Step> place(Region region, Set<Node> defined) {
    List<Step> steps = new ArrayList<>();
    do {
      for (Node node : region.nodes()) {
        if (isReady(node)) compute(node, steps, defined);
      }
    } while (openOne(region, steps, defined));
    return steps;
  }

  /**
   * Places one inner region as a block. It is left in pieces only if none can be placed whole, as
   * when its later part needs a select that its earlier part feeds.
   */
  private boolean openOne(Region outer, List<Step> steps, Set<Node> outerDefined) {
    List<Region> candidates = outer.inner().stream().filter(this::canStart).toList();
    if (candidates.isEmpty()) return false;
    Region inner =
        candidates.stream()
            .filter(region -> placed.containsAll(region.needs()))
            .findFirst()
            .orElse(candidates.getFirst());
    Set<Node> defined = new HashSet<>();
    List<Step> body = place(inner, defined);
    Map<Node, Node> otherwise = new LinkedHashMap<>();
    for (Node node : outer.nodes()) {
      if (!node.isSelect() || !isReady(node)) continue;
      for (int side = 1; side <= 2; side++) {
        Node other = node.operand(3 - side);
        if (arms.ofUse(node, side) == inner.arm() && !defined.contains(other)) {
          otherwise.put(node, other);
          compute(node, body, defined);
        }
      }
    }
    steps.add(new Step.Block(inner.path(), body, otherwise));
    outerDefined.addAll(defined);
    return true;
  }

  /** Whether the region's lanes are known, and something in it is ready. */
  private boolean canStart(Region region) {
    return region.path().stream().map(Arm::condition).allMatch(placed::contains)
        && (region.nodes().stream().anyMatch(this::isReady)
            || region.inner().stream().anyMatch(this::canStart));
  }

  private boolean isReady(Node node) {
    return room > 0 && !placed.contains(node) && placed.containsAll(node.operands());
  }

  private void compute(Node node, List<Step> steps, Set<Node> defined) {
    steps.add(new Step.Compute(node));
    defined.add(node);
    placed.add(node);
    room--;
  }
}
