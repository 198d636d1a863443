package org.pudiannao.jit;

/** What an emitted class implements: one {@link Stage}. */
interface Body {
  /**
   * As {@link VectorLoop#run}, with two more parameters.
   *
   * @param bars the loop stops if more than {@code bars[0]} lanes fault, and enters a block at
   *     depth d if more than {@code bars[d]} lanes need it
   * @param scratch laid out as {@link Scratch} says
   */
  long run(
      float[] x,
      int xAt,
      float[] y,
      int yAt,
      float[] out,
      int outAt,
      int count,
      int[] bars,
      int[] scratch);
}
