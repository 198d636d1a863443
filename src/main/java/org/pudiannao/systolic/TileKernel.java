package org.pudiannao.systolic;

/**
 * The inner loops of the values engine. A tile of {@link #ROWS} × {@link #width} sums is the
 * product of a strip, whose rows are {@link #DEPTH} apart, and a panel of DEPTH × width.
 */
interface TileKernel {
  int ROWS = 6;

  /** The most of K that is packed at once: a power of two. */
  int DEPTH = 256;

  int width();

  /** Copies a width of a line into row {@code k} of a panel. */
  void pack(float[] line, int at, float[] panel, int k);

  /**
   * Runs {@code depth} MACs for each sum, in chains of length {@code chain}.
   *
   * @param resume whether a chain starts from the sum; if not, it starts from zero and is added
   */
  void multiply(float[] strip, float[] panel, int depth, int chain, float[] tile, boolean resume);

  /** Moves a row of a tile into a line, as {@link Tensor#canonical} values, and leaves zeros. */
  void unpack(float[] tile, int row, float[] line, int at);
}
