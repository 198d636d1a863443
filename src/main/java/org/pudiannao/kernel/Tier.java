package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Lifted;
import org.pudiannao.numeric.Fma;

/**
 * A graph's vector loop for one kind of memory. Vector code is far slower than scalar code until
 * the JVM has compiled it, so the loop is handed out only once it is trained.
 */
final class Tier extends Job {
  /** Without the unit, one {@code Math.fma} takes longer than evaluating this many nodes. */
  private static final int NODES_AN_FMA = 100;

  private final Lifted lifted;
  private final boolean offHeap;
  private volatile @Nullable VectorLoop trained;

  Tier(Lifted lifted, boolean offHeap, long threshold) {
    super(threshold);
    this.lifted = lifted;
    this.offHeap = offHeap;
  }

  @Nullable VectorLoop loop() {
    return trained;
  }

  @Override
  boolean work() {
    Graph graph = lifted.graph();
    if (!Fallback.allowsVectors()) {
      boolean pays = !Fma.isInHardware() && graph.nodes().size() < NODES_AN_FMA * lifted.mathFmas();
      if (pays && !offHeap) trained = VectorLoop.evaluating(graph);
      return false;
    }
    int lanes = Host.lanes();
    VectorLoop loop = offHeap ? VectorLoop.overNative(graph, lanes) : new VectorLoop(graph, lanes);
    if (loop.train()) trained = loop;
    else Fallback.report(Host.NOT_COMPILED);
    return trained != null;
  }
}
