package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Arms;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/** Takes the rare arms out of a graph. What is left faults in the lanes that would need one. */
final class Speculation {
  private final GraphBuilder builder = new GraphBuilder();
  private final Map<Node, Node> copies = new HashMap<>();

  private Speculation() {}

  /** Empty if it has no such arm. */
  static Optional<Graph> of(Graph graph) {
    Map<Node, Boolean> assumed = new HashMap<>();
    Samples samples = new Samples(graph);
    assume(Region.of(graph, Arms.shortCircuiting(graph), samples, Role.ONLY), samples, assumed);
    if (assumed.isEmpty()) return Optional.empty();
    return Optional.of(new Speculation().rewrite(graph, assumed));
  }

  private static void assume(Region outer, Samples samples, Map<Node, Boolean> assumed) {
    for (Region region : outer.inner()) {
      Arm unseen = region.path().stream().filter(samples::neverPass).findFirst().orElse(null);
      if (unseen != null) assume(unseen.condition(), !unseen.holds(), assumed);
      else assume(region, samples, assumed);
    }
  }

  /** Assumes the parts of a condition where it implies them, which frees their other uses too. */
  private static void assume(Node condition, boolean value, Map<Node, Boolean> assumed) {
    if (condition.is(Op.PNOT)) {
      assume(condition.operand(0), !value, assumed);
    } else if (condition.is(value ? Op.PAND : Op.POR)) {
      condition.operands().forEach(part -> assume(part, value, assumed));
    } else {
      assumed.putIfAbsent(condition, value);
    }
  }

  private Graph rewrite(Graph graph, Map<Node, Boolean> assumed) {
    Node surprise = builder.constant(false);
    Map<List<Node>, Integer> weights = new LinkedHashMap<>();
    for (Node node : graph.nodes()) {
      Node copy = copy(node);
      Boolean expected = assumed.get(node);
      if (expected != null) {
        surprise = builder.or(surprise, expected ? builder.not(copy) : copy);
        copy = builder.constant(expected);
      }
      copies.put(node, copy);
      if (node.kind() instanceof Node.Count(int weight)
          && copy.operands().stream().noneMatch(test -> test.isConstant(0))) {
        List<Node> tests = copy.operands().stream().filter(test -> !test.isConstant()).toList();
        weights.merge(
            tests.isEmpty() ? List.of(builder.constant(true)) : tests, weight, Integer::sum);
      }
    }
    List<Node> counts = new ArrayList<>();
    weights.forEach((tests, weight) -> counts.add(builder.count(tests, weight)));
    return new Graph(
        graph.arity(), copyOf(graph.result()), builder.or(surprise, copyOf(graph.fault())), counts);
  }

  private Node copy(Node node) {
    List<Node> operands = node.operands().stream().map(this::copyOf).toList();
    return switch (node.kind()) {
      case Node.Input(int index) -> builder.input(index);
      case Node.Constant constant -> builder.constant(constant.type(), constant.bits());
      case Node.Parameter parameter -> builder.parameter(parameter.type(), parameter.index());
      case Node.Apply apply -> builder.apply(apply.op(), operands.toArray(Node[]::new));
      case Node.Lookup lookup -> builder.lookup(lookup.table(), operands.getFirst());
      case Node.Count(int weight) -> builder.count(operands, weight);
    };
  }

  private Node copyOf(Node node) {
    return Objects.requireNonNull(copies.get(node));
  }
}
