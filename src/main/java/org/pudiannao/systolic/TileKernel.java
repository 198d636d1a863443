package org.pudiannao.systolic;

/**
 * The inner loops of the values engine. A tile of {@link #ROWS} × {@link #width} sums is the
 * product of a strip, whose rows are {@link #DEPTH} apart, and a panel of up to DEPTH × width.
 */
interface TileKernel {
  int ROWS = 6;

  /** The most of K that is packed at once: a power of two. */
  int DEPTH = 1024;

  /**
   * The MACs of each sum: {@code depth} of them, in chains of {@code length}.
   *
   * @param resume whether there is one chain, which starts from the sum; if not, each starts from
   *     zero and is added
   */
  record Chains(int depth, int length, boolean resume) {}

  int width();

  /** Copies a width of a line into row {@code k} of a panel. */
  void pack(float[] line, int at, float[] panel, int k);

  /** Multiplies a strip by the panels from {@code first} to {@code end}, each into its own tile. */
  void multiply(
      float[] strip, float[][] panels, float[][] tiles, int first, int end, Chains chains);

  /** Runs one MAC, with the same weight, for each of {@code count} sums or up to a width more. */
  void multiply(float weight, float[] line, float[] sums, int count);

  /** Moves a row of a tile into a line, as {@link Tensor#canonical} values, and leaves zeros. */
  void unpack(float[] tile, int row, float[] line, int at);
}
