package org.pudiannao.systolic;

/** One tile's stay in the mesh: where its operands come from, and where its results go. */
interface Fold {
  /** How many vectors stream through. */
  int beats();

  /** Gives a word for each row. */
  void west(int beat, int[] words);

  /** Gives a word for each column: a row of the stationary tile or, in os, a beat. */
  void north(int index, int[] words);

  /** Takes a word from each column: the sums of a beat or, in os, of a row. */
  void south(int index, int[] words);
}
