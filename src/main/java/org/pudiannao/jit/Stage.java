package org.pudiannao.jit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Node;

/**
 * As much of a graph as one method can hold. Most graphs are one stage; the stages of a larger one
 * take turns on a tile of elements, and pass values through scratch memory.
 *
 * @param results what the last stage delivers: the graph's roots; empty for the others
 */
record Stage(List<Step> steps, List<Node> defined, List<Node> results) {
  /** The nodes that this stage reads but does not compute. */
  List<Node> needs() {
    Set<Node> read = new LinkedHashSet<>(results);
    defined.forEach(node -> read.addAll(node.operands()));
    read.addAll(conditions());
    read.removeAll(new HashSet<>(defined));
    return List.copyOf(read);
  }

  /** The predicates that decide which blocks are entered. */
  List<Node> conditions() {
    List<Node> conditions = new ArrayList<>();
    collectConditions(steps, conditions);
    return conditions;
  }

  private static void collectConditions(List<Step> steps, List<Node> conditions) {
    for (Step step : steps) {
      if (step instanceof Step.Block block) {
        block.path().stream().map(Arm::condition).forEach(conditions::add);
        collectConditions(block.body(), conditions);
      }
    }
  }
}
