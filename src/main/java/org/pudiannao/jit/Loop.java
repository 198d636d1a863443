package org.pudiannao.jit;

/** What runs behind a {@link VectorLoop}. */
interface Loop {
  int lanes();

  /** Fewer elements than this are quicker one by one than padded to a vector. */
  int shortestTail();

  /** As {@link VectorLoop#run}, with the bits of the graph's parameters. */
  long run(Object x, int xAt, Object y, int yAt, Object out, int outAt, int count, int[] values);

  /** As {@link VectorLoop#train}. */
  boolean train();
}
