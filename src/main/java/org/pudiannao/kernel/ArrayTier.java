package org.pudiannao.kernel;

import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.lift.Lifted;
import org.pudiannao.numeric.Fma;

/** The best code that this JVM allows for arrays, and so for tiles of any other memory. */
final class ArrayTier extends Tier {
  /** Without the unit, one {@code Math.fma} takes longer than evaluating this many nodes. */
  private static final int NODES_AN_FMA = 100;

  private final Lifted lifted;
  private volatile ScalarLoop scalars = new ScalarLoopTemplate();

  ArrayTier(Lifted lifted, long threshold) {
    super(threshold);
    this.lifted = lifted;
  }

  ScalarLoop scalars() {
    return scalars;
  }

  @Override
  boolean work() {
    Graph graph = lifted.graph();
    boolean trained = Fallback.allowsVectors() && train(new VectorLoop(graph, Host.lanes()));
    if (!trained && Fallback.allowsVectors()) Fallback.report(Host.NOT_COMPILED);
    // Only now, since until the JVM's compiler is free a new loop would be the slower.
    scalars = ScalarLoop.copy();
    if (!trained
        && !Fma.isInHardware()
        && graph.nodes().size() < NODES_AN_FMA * lifted.mathFmas()) {
      offer(VectorLoop.evaluating(graph));
    }
    return trained;
  }
}
