package org.pudiannao.systolic;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The values engine's worker for a product of one row: a depthwise convolution, or a vector times a
 * matrix. No element of right is used twice, so packing it would be most of the work.
 */
final class ThinProduct implements IntConsumer {
  private static final int MOST_COLUMNS = 2048;
  private static final int LEAST_COLUMNS = 256;

  private final Product product;
  private final TileKernel kernel;
  private final int chain;
  private final int blocks;
  private final float[] line;
  private final float[] sums;
  private final float[] totals;

  private ThinProduct(Product product, int chain, int width, TileKernel kernel) {
    this.product = product;
    this.kernel = kernel;
    this.chain = chain;
    blocks = Math.ceilDiv(product.columns, width);
    line = new float[width];
    sums = new float[width];
    totals = new float[width];
  }

  static void run(Product product, int chain, int threads, TileKernel kernel) {
    int groups = product.conv.groups();
    int share = Math.ceilDiv(product.columns, Math.ceilDiv(threads, groups));
    int columns = Math.min(product.columns, Math.clamp(share, LEAST_COLUMNS, MOST_COLUMNS));
    int width = Math.ceilDiv(columns, kernel.width()) * kernel.width();
    int blocks = groups * Math.ceilDiv(product.columns, width);
    Workers.run(threads, blocks, () -> new ThinProduct(product, chain, width, kernel));
  }

  @Override
  public void accept(int block) {
    int group = block / blocks;
    int first = block % blocks * line.length;
    int count = Math.min(line.length, product.columns - first);
    boolean integer = product.result.type().isInteger();
    for (int from = 0, depth; from < product.depth; from += depth) {
      depth = Math.min(chain, product.depth - from);
      Arrays.fill(sums, 0);
      for (int k = from; k < from + depth; k++) {
        product.readRight(group, k, first, count, line, 0);
        kernel.multiply((float) product.left.get(group * product.depth + k), line, sums, count);
      }
      if (integer) product.accumulate(group, 0, first, count, sums, false);
      else kernel.multiply(1, sums, totals, count);
    }
    if (integer) return;
    // Taken as a tile of many rows, the totals are also left as zeros for the next block.
    int width = kernel.width();
    for (int row = 0; row * width < count; row++) kernel.unpack(totals, row, line, row * width);
    product.accumulate(group, 0, first, count, line, true);
  }
}
