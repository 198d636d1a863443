package org.pudiannao.jit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;

/**
 * The layout of a call's scratch array: two vectors for operations that pass through memory, then
 * each value that outlives its block or stage. Such values are stored and loaded again because the
 * JVM, now and then, allocates a vector that two paths leave in one variable.
 */
final class Scratch {
  /** Elements that several stages take at a time: a multiple of every vector length. */
  static final int TILE = 256;

  private final Map<Node, Integer> offsets = new HashMap<>();
  private final int lanes;
  private final boolean tiled;
  private final boolean writesEarly;
  private boolean spills;

  Scratch(Graph graph, List<Stage> stages, int lanes) {
    this.lanes = lanes;
    this.tiled = stages.size() > 1;
    this.writesEarly =
        !tiled && graph.fault().isConstant(0) && !graph.result().operands().isEmpty();
    for (Stage stage : stages) {
      Set<Node> visible = new HashSet<>();
      scan(stage.steps(), visible);
      if (stage.last() && !writesEarly) read(List.of(graph.fault(), graph.result()), visible);
    }
  }

  private void scan(List<Step> steps, Set<Node> visible) {
    for (Step step : steps) {
      switch (step) {
        case Step.Compute(Node node) -> {
          read(node.operands(), visible);
          visible.add(node);
          spills |= Lowering.spills(node, lanes);
        }
        case Step.Block block -> {
          block.path().forEach(arm -> read(List.of(arm.condition()), visible));
          read(List.copyOf(block.otherwise().values()), visible);
          scan(block.body(), new HashSet<>(visible));
        }
      }
    }
  }

  private void read(List<Node> nodes, Set<Node> visible) {
    for (Node node : nodes) {
      if (!node.operands().isEmpty() && !visible.contains(node)) offsets.putIfAbsent(node, end());
    }
  }

  private int end() {
    return 2 * lanes + offsets.size() * (tiled ? TILE : lanes);
  }

  int length() {
    return spills || !offsets.isEmpty() ? end() : 0;
  }

  /** Whether each value has room for a tile, rather than for one vector. */
  boolean tiled() {
    return tiled;
  }

  /** Whether the result goes to the output as soon as it is known: no input is read again. */
  boolean writesEarly() {
    return writesEarly;
  }

  boolean holds(Node node) {
    return offsets.containsKey(node);
  }

  int offset(Node node) {
    return Objects.requireNonNull(offsets.get(node));
  }
}
