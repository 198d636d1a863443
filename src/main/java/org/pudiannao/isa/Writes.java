package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Type;

/**
 * All that has been written to one register.
 *
 * <p>A set of lanes is a list of predicates that all hold, outermost first. That form shows which
 * guarded writes a guarded read can see, so stale values stay out of the graph.
 */
final class Writes {
  /** Unrelated guards could double the splits with each write; beyond this, selects are chained. */
  private static final int MOST_SPLITS = 100;

  /** Beyond this many, the writes that still show are joined into one. */
  private static final int MOST_KEPT = 24;

  /** A joined write reaches every lane, and is {@code missing} in those that no part reached. */
  private record Write(List<Node> lanes, Node value, Node missing) {}

  private final GraphBuilder graph;
  private final List<Write> writes = new ArrayList<>();
  private int splits;

  Writes(GraphBuilder graph) {
    this.graph = graph;
  }

  /** Those of the lanes in which {@code p} holds too. */
  static List<Node> and(List<Node> lanes, Node p) {
    if (p.isConstant(1)) return lanes;
    List<Node> narrower = new ArrayList<>(lanes);
    narrower.add(p);
    return narrower;
  }

  void add(List<Node> lanes, Node value) {
    writes.removeIf(earlier -> earlier.lanes().containsAll(lanes));
    if (writes.size() == MOST_KEPT) {
      Write joined = new Write(List.of(), latest(List.of(), latestType()), missing(List.of()));
      writes.clear();
      writes.add(joined);
    }
    writes.add(new Write(lanes, value, graph.constant(false)));
  }

  Type latestType() {
    return writes.getLast().value().type();
  }

  /** The last value written in each of the lanes, or zero. */
  Node latest(List<Node> lanes, Type type) {
    Node zero = graph.constant(type, 0);
    return choose(visibleTo(lanes), write -> graph.as(type, write.value()), zero);
  }

  /** Within the lanes, holds where nothing has been written. */
  Node missing(List<Node> lanes) {
    return choose(visibleTo(lanes), Write::missing, graph.constant(true));
  }

  private List<Write> visibleTo(List<Node> lanes) {
    splits = 0;
    Set<Node> holding = new HashSet<>(lanes);
    if (holding.contains(graph.constant(false))) return List.of();
    Set<Node> failing = new HashSet<>(List.of(graph.constant(false)));
    lanes.forEach(p -> failing.add(graph.not(p)));
    return visible(writes.reversed(), holding, failing);
  }

  /** The writes, latest first, that show where some predicates hold and others fail. */
  private static List<Write> visible(List<Write> writes, Set<Node> holding, Set<Node> failing) {
    List<Write> visible = new ArrayList<>();
    for (Write write : writes) {
      if (write.lanes().stream().anyMatch(failing::contains)) continue;
      visible.add(
          new Write(
              write.lanes().stream().filter(p -> !holding.contains(p)).toList(),
              write.value(),
              write.missing()));
      if (visible.getLast().lanes().isEmpty()) break;
    }
    return visible;
  }

  /** Splits the lanes until one write covers each part. */
  private Node choose(List<Write> visible, Function<Write, Node> found, Node none) {
    if (visible.isEmpty() || visible.getFirst().lanes().isEmpty() || ++splits > MOST_SPLITS) {
      Node chosen = none;
      for (Write write : visible.reversed()) {
        chosen = graph.select(graph.all(write.lanes()), found.apply(write), chosen);
      }
      return chosen;
    }
    Node p = visible.getFirst().lanes().getFirst();
    Set<Node> yes = Set.of(p);
    Set<Node> no = Set.of(graph.not(p));
    return graph.select(
        p,
        choose(visible(visible, yes, no), found, none),
        choose(visible(visible, no, yes), found, none));
  }
}
