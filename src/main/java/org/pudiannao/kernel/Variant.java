package org.pudiannao.kernel;

import org.pudiannao.lift.Lifted;

/** A graph and its vector code, shared by all the functions that it computes. */
record Variant(Lifted lifted, ArrayTier arrays, NativeTier natives) {
  /** Each tier is trained after {@code threshold} elements have wanted it. */
  static Variant of(Lifted lifted, long threshold) {
    ArrayTier arrays = new ArrayTier(lifted, threshold);
    return new Variant(lifted, arrays, new NativeTier(lifted.graph(), arrays, threshold));
  }

  Tier tier(boolean offHeap) {
    return offHeap ? natives : arrays;
  }
}
