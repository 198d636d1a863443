package org.pudiannao.lift;

/** How far a graph is tied to the values that its function reads. The least that works is best. */
public enum Specialisation {
  /** Numbers are parameters. */
  NONE,

  /** Tests on parameters go the way they go now, as a loop with a captured count needs. */
  BRANCHES,

  /** Numbers are constants. */
  VALUES;

  Specialisation closer() {
    return this == NONE ? BRANCHES : VALUES;
  }
}
