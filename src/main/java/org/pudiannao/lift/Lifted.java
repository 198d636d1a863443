package org.pudiannao.lift;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.pudiannao.graph.Graph;

/**
 * A function as a graph, with what ties the graph to its source.
 *
 * @param assumptions each holds while a table or field that was read still has the value read
 * @param tableEntries how many entries checking the assumptions compares
 */
public record Lifted(
    Graph graph, List<Branch> branches, List<BooleanSupplier> assumptions, long tableEntries) {
  /** Whether the graph still computes what the Java method does. */
  public boolean isCurrent() {
    for (int i = 0; i < assumptions.size(); i++) {
      if (!assumptions.get(i).getAsBoolean()) return false;
    }
    return true;
  }
}
