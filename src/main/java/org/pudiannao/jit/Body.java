package org.pudiannao.jit;

/**
 * One {@link Stage}, over one kind of {@link Memory}. A class is quicker to call than an interface.
 */
abstract class Body {
  /**
   * As {@link VectorLoop#run}, with three more parameters.
   *
   * @param bars the loop stops if more than {@code bars[0]} lanes fault, and enters a block at
   *     depth d if more than {@code bars[d]} lanes need it
   * @param scratch laid out as {@link Scratch} says
   * @param parameters the bits of the graph's parameters
   */
  abstract long run(
      Object x,
      int xAt,
      Object y,
      int yAt,
      Object out,
      int outAt,
      int count,
      int[] bars,
      int[] scratch,
      int[] parameters);
}
