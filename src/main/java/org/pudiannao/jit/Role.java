package org.pudiannao.jit;

/** Which elements a {@link Code} will meet. */
enum Role {
  /** All of them. */
  ONLY,

  /** Those that need no rare arm. */
  QUICK,

  /** Those that follow one that did. */
  DETOUR
}
