package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;

/**
 * A graph's vector loop for one kind of memory. Vector code is far slower than scalar code until
 * the JVM has compiled it, so the loop is handed out only once it is trained.
 */
final class Tier extends Job {
  private final Graph graph;
  private final boolean offHeap;
  private volatile @Nullable VectorLoop trained;

  Tier(Graph graph, boolean offHeap, long threshold) {
    super(threshold);
    this.graph = graph;
    this.offHeap = offHeap;
  }

  @Nullable VectorLoop loop() {
    return trained;
  }

  @Override
  boolean work() {
    int lanes = Host.lanes();
    VectorLoop loop = offHeap ? VectorLoop.overNative(graph, lanes) : new VectorLoop(graph, lanes);
    if (loop.train()) trained = loop;
    else Fallback.report("the JVM did not compile it to vector instructions");
    return trained != null;
  }
}
