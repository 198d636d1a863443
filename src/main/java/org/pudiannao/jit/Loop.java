package org.pudiannao.jit;

/** What runs behind a {@link VectorLoop}. */
interface Loop {
  int lanes();

  /** As {@link VectorLoop#run}, with the bits of the graph's parameters. */
  long run(Object x, int xAt, Object y, int yAt, Object out, int outAt, int count, int[] values);

  /** As {@link VectorLoop#train}. */
  boolean train();
}
