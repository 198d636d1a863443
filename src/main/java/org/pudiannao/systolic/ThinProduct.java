package org.pudiannao.systolic;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.pudiannao.numeric.Fma;

/**
 * The values engine's worker for a product of one row: a depthwise convolution, or a vector times a
 * matrix. No element of right is used twice, so packing it would be most of the work.
 */
final class ThinProduct implements IntConsumer {
  private static final int MOST_COLUMNS = 2048;
  private static final int LEAST_COLUMNS = 256;

  private final Product product;
  private final int chain;
  private final int blocks;
  private final float[] line;
  private final float[] sums;
  private final float[] totals;

  private ThinProduct(Product product, int chain, int width) {
    this.product = product;
    this.chain = chain;
    blocks = Math.ceilDiv(product.columns, width);
    line = new float[width];
    sums = new float[width];
    totals = new float[width];
  }

  static void run(Product product, int chain, int threads) {
    int groups = product.conv.groups();
    int share = Math.ceilDiv(product.columns, Math.ceilDiv(threads, groups));
    int width = Math.min(product.columns, Math.clamp(share, LEAST_COLUMNS, MOST_COLUMNS));
    int blocks = groups * Math.ceilDiv(product.columns, width);
    Workers.run(threads, blocks, () -> new ThinProduct(product, chain, width));
  }

  @Override
  public void accept(int block) {
    int group = block / blocks;
    int first = block % blocks * line.length;
    int count = Math.min(line.length, product.columns - first);
    boolean integer = product.result.type().isInteger();
    Arrays.fill(totals, 0);
    for (int from = 0, depth; from < product.depth; from += depth) {
      depth = Math.min(chain, product.depth - from);
      Arrays.fill(sums, 0);
      for (int k = from; k < from + depth; k++) {
        product.readRight(group, k, first, count, line, 0);
        multiply((float) product.left.get(group * product.depth + k), count);
      }
      if (integer) product.accumulate(group, 0, first, count, sums, false);
      else for (int i = 0; i < count; i++) totals[i] += sums[i];
    }
    if (!integer) product.accumulate(group, 0, first, count, totals, false);
  }

  private void multiply(float weight, int count) {
    for (int i = 0; i < count; i++) sums[i] = Fma.fma(weight, line[i], sums[i]);
  }
}
