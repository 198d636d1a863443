package org.pudiannao.lift;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Lane;
import org.pudiannao.graph.Node;

/** Values that depend on parameters alone, and that a graph has taken as they stood. */
final class Decisions {
  private final Map<Node, Integer> taken;
  private final List<Node> needed;

  Decisions(Map<Node, Integer> taken) {
    this.taken = new LinkedHashMap<>(taken);
    this.needed = Graph.neededBy(taken.keySet());
  }

  boolean holdFor(int[] parameters) {
    if (taken.isEmpty()) return true;
    Lane lane = new Lane(needed, parameters);
    for (Map.Entry<Node, Integer> decision : taken.entrySet()) {
      if (lane.bits(decision.getKey()) != decision.getValue()) return false;
    }
    return true;
  }

  static int evaluate(Node uniform, int[] parameters) {
    return new Lane(Graph.neededBy(List.of(uniform)), parameters).bits(uniform);
  }
}
