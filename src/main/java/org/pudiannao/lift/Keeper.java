package org.pudiannao.lift;

/** Holds a function that it may make only when asked. The lifter asks, rather than reading how. */
public interface Keeper {
  /** Always the same object. */
  Object function();
}
