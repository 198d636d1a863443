package org.pudiannao.kernel;

import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;

/** A loop that works on native segments where they lie, if that is worth a second training. */
final class NativeTier extends Tier {
  /** A larger graph takes so long that copying its elements to a tile and back adds little. */
  private static final int MOST_NODES = 500;

  private final Graph graph;
  private final ArrayTier staged;

  NativeTier(Graph graph, ArrayTier staged, long threshold) {
    super(threshold);
    this.graph = graph;
    this.staged = staged;
  }

  @Override
  boolean work() {
    boolean pays = Fallback.allowsVectors() && graph.nodes().size() <= MOST_NODES;
    return (pays && train(VectorLoop.overNative(graph, Host.lanes()))) || staged.complete();
  }
}
