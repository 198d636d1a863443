package org.pudiannao.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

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
    List<Node> all = new ArrayList<>(List.of(result, fault));
    all.addAll(counts);
    this.roots = List.copyOf(all);
    this.nodes = neededBy(roots);
  }

  /** The given nodes and all that they depend on, operands first. */
  public static List<Node> neededBy(Collection<Node> roots) {
    return neededBy(roots, null);
  }

  /** Likewise, looking only at the operands of nodes that are {@code transparent}, if given. */
  static List<Node> neededBy(Collection<Node> roots, @Nullable Predicate<Node> transparent) {
    Map<Integer, Node> needed = new TreeMap<>();
    List<Node> open = new ArrayList<>(roots);
    while (!open.isEmpty()) {
      Node node = open.removeLast();
      if (needed.put(node.id(), node) == null && (transparent == null || transparent.test(node))) {
        open.addAll(node.operands());
      }
    }
    return List.copyOf(needed.values());
  }

  /** The number of inputs. */
  public int arity() {
    return arity;
  }

  /** One more than the highest index of a parameter. */
  public int parameterCount() {
    int count = 0;
    for (Node node : nodes) {
      if (node.kind() instanceof Node.Parameter parameter) {
        count = Math.max(count, parameter.index() + 1);
      }
    }
    return count;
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
