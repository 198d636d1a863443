package org.pudiannao.systolic;

import static org.pudiannao.systolic.TileKernel.DEPTH;
import static org.pudiannao.systolic.TileKernel.ROWS;

import java.util.function.IntConsumer;

/**
 * Computes a product as the array would, a block of the result at a time. Each output is the sum,
 * in order, of chains of MACs that start from zero: one for each fold of K in ws and is, and a
 * single one in os. The order of outputs changes no bit, so it is chosen for the host's caches.
 */
final class ValuesEngine {
  /** Floats sum this many products of int8 exactly: 1024 × 128 × 128 = 2²⁴. */
  private static final int EXACT_CHAIN = 1024;

  private static final int MOST_ROWS = 86 * ROWS;
  private static final int MOST_COLUMNS = 512;

  /** Blocks are not cut below this merely to occupy more threads. */
  private static final int LEAST_SIDE = 48;

  private final Product product;
  private final TileKernel kernel;
  private final int width;
  private final int chain;

  /** Chains that are packed at once are summed in the tiles. Longer ones each go to the result. */
  private final boolean longChains;

  private final int blockRows;
  private final int blockColumns;
  private final int rowBlocks;
  private final int columnBlocks;

  private ValuesEngine(Product product, int chain, int threads, TileKernel kernel) {
    this.product = product;
    this.kernel = kernel;
    width = kernel.width();
    this.chain = chain;
    longChains = chain > DEPTH;
    int down = Math.ceilDiv(product.rows, MOST_ROWS);
    int across = Math.ceilDiv(product.columns, MOST_COLUMNS);
    while (!sharesEvenly(product.conv.groups() * down * across, threads)) {
      if (Math.max(product.rows / down, product.columns / across) < 2 * LEAST_SIDE) break;
      if (product.rows / down > product.columns / across) down++;
      else across++;
    }
    blockRows = ROWS * Math.ceilDiv(product.rows, down * ROWS);
    blockColumns = width * Math.ceilDiv(product.columns, across * width);
    rowBlocks = Math.ceilDiv(product.rows, blockRows);
    columnBlocks = Math.ceilDiv(product.columns, blockColumns);
  }

  static void run(Product product, Accelerator design, int threads, TileKernel kernel) {
    int fold = design.dataflow() == Dataflow.OS ? product.depth : design.rows();
    int chain = Math.min(product.depth, design.type().isInteger() ? EXACT_CHAIN : fold);
    if (product.rows == 1) {
      ThinProduct.run(product, chain, threads);
      return;
    }
    ValuesEngine engine = new ValuesEngine(product, chain, threads, kernel);
    int blocks = product.conv.groups() * engine.rowBlocks * engine.columnBlocks;
    Workers.run(threads, blocks, () -> engine.new Worker());
  }

  /** Whether threads are idle in at most an eighth of their turns. */
  private static boolean sharesEvenly(int blocks, int threads) {
    return Math.floorMod(-blocks, threads) <= blocks / 8;
  }

  private final class Worker implements IntConsumer {
    private final float[][] strips = new float[blockRows / ROWS][ROWS * DEPTH];
    private final float[][] panels = new float[blockColumns / width][DEPTH * width];
    private final float[][][] tiles = new float[panels.length][strips.length][ROWS * width];
    private final float[] line = new float[blockColumns];
    private int group;
    private int firstRow;
    private int rows;
    private int firstColumn;
    private int columns;

    @Override
    public void accept(int block) {
      group = block / rowBlocks / columnBlocks;
      firstRow = block % rowBlocks * blockRows;
      rows = Math.min(blockRows, product.rows - firstRow);
      firstColumn = block / rowBlocks % columnBlocks * blockColumns;
      columns = Math.min(blockColumns, product.columns - firstColumn);
      for (int k = 0, depth; k < product.depth; k += depth) {
        int most = longChains ? Math.min(DEPTH, chain - k % chain) : DEPTH / chain * chain;
        depth = Math.min(most, product.depth - k);
        pack(k, depth);
        multiply(depth);
        if (k + depth == product.depth || (longChains && (k + depth) % chain == 0)) {
          flush(!longChains || k < chain);
        }
      }
    }

    private void pack(int firstK, int depth) {
      for (int row = 0; row < rows; row++) {
        product.readLeft(
            group, firstRow + row, firstK, depth, strips[row / ROWS], row % ROWS * DEPTH);
      }
      int used = Math.ceilDiv(columns, width);
      for (int k = 0; k < depth; k++) {
        product.readRight(group, firstK + k, firstColumn, columns, line, 0);
        for (int panel = 0; panel < used; panel++)
          kernel.pack(line, panel * width, panels[panel], k);
      }
    }

    private void multiply(int depth) {
      for (int panel = 0; panel * width < columns; panel++) {
        for (int strip = 0; strip * ROWS < rows; strip++) {
          kernel.multiply(
              strips[strip], panels[panel], depth, chain, tiles[panel][strip], longChains);
        }
      }
    }

    /** Also clears the spare rows of the last strip, which another block may use. */
    private void flush(boolean first) {
      int used = Math.ceilDiv(columns, width);
      for (int row = 0; row < Math.ceilDiv(rows, ROWS) * ROWS; row++) {
        for (int panel = 0; panel < used; panel++) {
          kernel.unpack(tiles[panel][row / ROWS], row % ROWS, line, panel * width);
        }
        if (row < rows)
          product.accumulate(group, firstRow + row, firstColumn, columns, line, first);
      }
    }
  }
}
