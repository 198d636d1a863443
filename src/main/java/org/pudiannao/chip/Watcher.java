package org.pudiannao.chip;

import org.pudiannao.isa.Instruction;

/** Sees what the interpreter does. */
interface Watcher {
  /** The elements of a run that one wave holds. */
  record Wave(long first, int width) {}

  /** The arrays are indexed by PE, and hold a result only where it was enabled. */
  void executed(Wave wave, int bundle, Instruction instruction, boolean[] enabled, int[] results);

  default void finished(Wave wave) {}
}
