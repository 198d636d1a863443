package org.pudiannao.graph;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A function with no jumps: its branches are predicates, and selects join their arms. */
public final class Graph {
  private final int arity;
  private final Node result;
  private final Node fault;
  private final List<Node> roots;
  private final List<Node> nodes;

  public Graph(int arity, Node result, Node fault, List<Node> counts) {
    this.arity = arity;
    this.result = result;
    this.fault = fault;
    this.roots = Stream.concat(Stream.of(result, fault), counts.stream()).toList();
    this.nodes = neededBy(roots);
  }

  /** The given nodes and all that they depend on, operands first. */
  static List<Node> neededBy(Collection<Node> roots) {
    return neededBy(roots, _ -> true);
  }

  /** Likewise, looking only at the operands of nodes that are {@code transparent}. */
  static List<Node> neededBy(Collection<Node> roots, Predicate<Node> transparent) {
    Set<Node> needed = new TreeSet<>(Comparator.comparingInt(Node::id));
    Deque<Node> open = new ArrayDeque<>(roots);
    while (!open.isEmpty()) {
      Node node = open.pop();
      if (needed.add(node) && transparent.test(node)) {
        open.addAll(node.operands());
      }
    }
    return List.copyOf(needed);
  }

  /** The number of inputs. */
  public int arity() {
    return arity;
  }

  public Node result() {
    return result;
  }

  /** Holds in lanes where Java would throw: a bad table index, or an integer division by zero. */
  public Node fault() {
    return fault;
  }

  /** The result, the fault, and the counts with which the chip tallies its enabled lanes. */
  public List<Node> roots() {
    return roots;
  }

  /** Every node that a root needs, operands first. */
  public List<Node> nodes() {
    return nodes;
  }
}
