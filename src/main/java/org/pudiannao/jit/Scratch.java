package org.pudiannao.jit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pudiannao.graph.Node;

/**
 * The layout of a call's scratch array: two vectors for operations that pass through memory, then a
 * tile for each value that passes from one stage to another.
 */
final class Scratch {
  /** Elements that the stages take at a time: a multiple of every vector length. */
  static final int TILE = 256;

  private final Map<Node, Integer> offsets = new HashMap<>();
  private final int length;

  Scratch(List<Stage> stages, int lanes) {
    boolean spills = false;
    for (Stage stage : stages) {
      spills |= stage.defined().stream().anyMatch(node -> Lowering.spills(node, lanes));
      for (Node node : stage.needs()) {
        if (!node.operands().isEmpty())
          offsets.putIfAbsent(node, 2 * lanes + offsets.size() * TILE);
      }
    }
    length = spills || !offsets.isEmpty() ? 2 * lanes + offsets.size() * TILE : 0;
  }

  int length() {
    return length;
  }

  boolean holds(Node node) {
    return offsets.containsKey(node);
  }

  int offset(Node node) {
    return Objects.requireNonNull(offsets.get(node));
  }
}
