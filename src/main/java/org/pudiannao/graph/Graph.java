package org.pudiannao.graph;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A function with no jumps: its branches are predicates, and selects join their arms. */
public final class Graph {
  private final int arity;
  private final Node result;
  private final Node fault;
  private final Node tally;
  private final List<Node> nodes;

  public Graph(int arity, Node result, Node fault, Node tally) {
    this.arity = arity;
    this.result = result;
    this.fault = fault;
    this.tally = tally;
    this.nodes = neededBy(roots());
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

  /** An int to be summed over all lanes. The chip counts its enabled lanes with it. */
  public Node tally() {
    return tally;
  }

  public List<Node> roots() {
    return List.of(result, fault, tally);
  }

  /** Every node that a root needs, operands first. */
  public List<Node> nodes() {
    return nodes;
  }
}
