package org.pudiannao.lift;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;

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
    int[] bits = evaluate(needed, parameters);
    for (Map.Entry<Node, Integer> decision : taken.entrySet()) {
      if (bits[decision.getKey().id()] != decision.getValue()) return false;
    }
    return true;
  }

  static int evaluate(Node uniform, int[] parameters) {
    return evaluate(Graph.neededBy(List.of(uniform)), parameters)[uniform.id()];
  }

  private static int[] evaluate(List<Node> nodes, int[] parameters) {
    int[] bits = new int[nodes.getLast().id() + 1];
    int[] in = new int[3];
    for (Node node : nodes) {
      for (int i = 0; i < node.operands().size(); i++) in[i] = bits[node.operand(i).id()];
      bits[node.id()] =
          switch (node.kind()) {
            case Node.Parameter parameter -> parameters[parameter.index()];
            case Node.Apply(Op op) -> op.apply(in[0], in[1], in[2]);
            case Node.Lookup(Table table) -> table.get(in[0]);
            default -> node.bits();
          };
    }
    return bits;
  }
}
