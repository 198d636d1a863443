package org.pudiannao.isa;

import static java.util.stream.Collectors.partitioningBy;
import static org.pudiannao.isa.Writes.and;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/** Counts enabled lanes with one count for each test, rather than one for each instruction. */
final class Tally {
  private final GraphBuilder graph;

  // Different sets can simplify to the same predicates, and the graph holds each node once.
  private final Map<List<Node>, Integer> weights = new LinkedHashMap<>();
  private final int base;

  /** Takes the set of lanes in which each instruction is enabled. */
  Tally(GraphBuilder graph, List<List<Node>> enabled) {
    this.graph = graph;
    this.base = weigh(enabled, List.of());
  }

  /** What every lane adds, beside the counts. */
  int base() {
    return base;
  }

  List<Node> counts() {
    List<Node> counts = new ArrayList<>();
    weights.forEach((tests, weight) -> counts.add(graph.count(tests, weight)));
    return counts;
  }

  /**
   * Weighs each test in the sets, which all lie within {@code lanes}, by the difference that it
   * makes. Gives how many of the sets hold a lane in which every test fails.
   */
  private int weigh(List<List<Node>> sets, List<Node> lanes) {
    int depth = lanes.size();
    Map<Node, List<List<Node>>> byTest = new LinkedHashMap<>();
    int always = 0;
    for (List<Node> set : sets) {
      if (set.size() == depth) {
        always++;
      } else if (!set.get(depth).isConstant(0)) {
        Node p = set.get(depth);
        byTest.computeIfAbsent(p.is(Op.PNOT) ? p.operand(0) : p, _ -> new ArrayList<>()).add(set);
      }
    }
    for (Map.Entry<Node, List<List<Node>>> test : byTest.entrySet()) {
      Node p = test.getKey();
      Map<Boolean, List<List<Node>>> sides =
          test.getValue().stream().collect(partitioningBy(set -> set.get(depth) == p));
      int yes = weigh(sides.getOrDefault(true, List.of()), and(lanes, p));
      int no = weigh(sides.getOrDefault(false, List.of()), and(lanes, graph.not(p)));
      List<Node> tests = lanes.isEmpty() ? List.of(p) : List.of(graph.all(lanes), p);
      if (yes != no) weights.merge(tests, yes - no, Integer::sum);
      always += no;
    }
    return always;
  }
}
