package org.pudiannao.kernel;

import org.pudiannao.lift.Lifted;

/** A graph and its vector code, shared by all the functions that it computes. */
record Variant(Lifted lifted, Tier arrays, Tier natives) {
  /** Each tier is trained after {@code threshold} elements have wanted it. */
  Variant(Lifted lifted, long threshold) {
    this(lifted, new Tier(lifted, false, threshold), new Tier(lifted, true, threshold));
  }

  Tier tier(boolean offHeap) {
    return offHeap ? natives : arrays;
  }
}
