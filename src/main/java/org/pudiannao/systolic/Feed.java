package org.pudiannao.systolic;

import java.util.Arrays;

/**
 * A rectangle of one operand of a {@link Product}, handed out a vector at a time. It is read in
 * small blocks, so a convolution's im2col matrix never exists as a whole.
 */
final class Feed {
  /** A run of indices. */
  record Range(int first, int count) {
    /** The tile of an axis that starts at {@code first}. */
    static Range tile(int first, int size, int length) {
      return new Range(first, Math.min(size, length - first));
    }
  }

  private static final int BLOCK = 32;

  private final Product product;
  private final boolean left;
  private final int group;
  private final Range free;
  private final Range depth;
  private final boolean lanesAlongK;
  private final int lanes;
  private final int vectors;
  private final int height;
  private final float[] operands;
  private final int[] block;
  private int blockStart = -1;

  /**
   * The feed of a part of K and a part of the operand's other axis, {@code free}. A vector lies
   * along one of the two.
   */
  Feed(Product product, boolean left, int group, Range free, Range depth, boolean lanesAlongK) {
    this.product = product;
    this.left = left;
    this.group = group;
    this.free = free;
    this.depth = depth;
    this.lanesAlongK = lanesAlongK;
    lanes = (lanesAlongK ? depth : free).count();
    vectors = (lanesAlongK ? free : depth).count();
    height = Math.min(BLOCK, vectors);
    operands = new float[lanes * height];
    block = new int[lanes * height];
  }

  /** Fills the words with a vector and then zeros; returns how many elements that read. */
  int read(int vector, int[] words) {
    if (vector >= vectors) {
      Arrays.fill(words, 0);
      return 0;
    }
    int within = vector % BLOCK;
    if (vector - within != blockStart) readBlock(vector - within);
    if (left == lanesAlongK) System.arraycopy(block, within * lanes, words, 0, lanes);
    else for (int lane = 0; lane < lanes; lane++) words[lane] = block[within + lane * height];
    Arrays.fill(words, lanes, words.length, 0);
    return lanes;
  }

  private void readBlock(int start) {
    blockStart = start;
    Range part =
        new Range((lanesAlongK ? free : depth).first() + start, Math.min(BLOCK, vectors - start));
    Range js = lanesAlongK ? part : free;
    Range ks = lanesAlongK ? depth : part;
    // Left is stored along K, and right across it.
    int pitch = left == lanesAlongK ? lanes : height;
    for (int i = 0; i < (left ? js : ks).count(); i++) {
      if (left)
        product.readLeft(group, js.first() + i, ks.first(), ks.count(), operands, i * pitch);
      else product.readRight(group, ks.first() + i, js.first(), js.count(), operands, i * pitch);
    }
    product.left.type().words(operands, block);
  }
}
