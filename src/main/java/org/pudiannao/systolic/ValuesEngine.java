package org.pudiannao.systolic;

import static org.pudiannao.systolic.TileKernel.DEPTH;
import static org.pudiannao.systolic.TileKernel.ROWS;

import java.util.function.IntConsumer;
import org.pudiannao.systolic.TileKernel.Chains;

/**
 * Computes a product as the array would, a block of the result at a time. Each output is the sum,
 * in order, of chains of MACs that start from zero: one for each fold of K in ws and is, and a
 * single one in os. The order of outputs changes no bit, so it is chosen for the host's caches.
 */
final class ValuesEngine {
  /** Floats sum this many products of int8 exactly: 1024 × 128 × 128 = 2²⁴. */
  private static final int EXACT_CHAIN = 1024;

  private static final int MOST_ROWS = 344 * ROWS;
  private static final int MOST_COLUMNS = 512;

  /** The strips that take turns on two panels, while those are in a near cache. */
  private static final int BAND = 4;

  /** The rows of right that are read before any is packed, so that no load waits for a store. */
  private static final int LINES = 8;

  /** Blocks are not cut below this merely to occupy more threads. */
  private static final int LEAST_SIDE = 48;

  private final Product product;
  private final TileKernel kernel;
  private final int width;
  private final int chain;

  /** Whether each chain goes to the result when it ends. If not, the tiles sum the chains. */
  private final boolean flushesChains;

  private final boolean plainRight;
  private final int blockRows;
  private final int blockColumns;
  private final int rowBlocks;
  private final int columnBlocks;

  private ValuesEngine(Product product, int chain, int threads, TileKernel kernel) {
    this.product = product;
    this.kernel = kernel;
    width = kernel.width();
    this.chain = chain;
    flushesChains = chain > DEPTH || product.result.type().isInteger();
    plainRight = product.rightIsPlain();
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
      ThinProduct.run(product, chain, threads, kernel);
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

  /** How much of K is packed at once from {@code k} on: whole chains, or a part of one. */
  private int depthFrom(int k) {
    int most = flushesChains ? Math.min(DEPTH, chain - k % chain) : DEPTH / chain * chain;
    return Math.min(most, product.depth - k);
  }

  /** Whether the tiles go to the result once the MACs before {@code k} are done. */
  private boolean flushesAt(int k) {
    return k == product.depth || (flushesChains && k % chain == 0);
  }

  private final class Worker implements IntConsumer {
    private final float[][] strips = new float[BAND][ROWS * DEPTH];
    private final float[][] panels = new float[blockColumns / width][depthFrom(0) * width];

    /** A band that is always flushed leaves its tiles to the next. */
    private final float[][][] tiles =
        new float[flushesAt(depthFrom(0)) ? BAND : blockRows / ROWS][panels.length][ROWS * width];

    private final float[][] lines = new float[LINES][blockColumns];
    private int group;
    private int firstColumn;
    private int columns;
    private int usedPanels;

    @Override
    public void accept(int block) {
      group = block / rowBlocks / columnBlocks;
      int firstRow = block % rowBlocks * blockRows;
      int rows = Math.min(blockRows, product.rows - firstRow);
      firstColumn = block / rowBlocks % columnBlocks * blockColumns;
      columns = Math.min(blockColumns, product.columns - firstColumn);
      usedPanels = Math.ceilDiv(columns, width);
      for (int k = 0, depth; k < product.depth; k += depth) {
        depth = depthFrom(k);
        for (int i = 0; i < depth; i += LINES) packRight(k, i, Math.min(LINES, depth - i));
        Chains chains = new Chains(depth, chain, flushesChains);
        for (int row = 0; row < rows; row += BAND * ROWS) {
          int count = Math.min(BAND * ROWS, rows - row);
          int firstStrip = row / ROWS % tiles.length;
          packLeft(firstRow + row, count, k, depth);
          multiply(firstStrip, count, chains);
          if (flushesAt(k + depth))
            flush(firstStrip, firstRow + row, count, !flushesChains || k < chain);
        }
      }
    }

    private void packLeft(int firstRow, int rows, int firstK, int depth) {
      for (int row = 0; row < rows; row++) {
        product.readLeft(
            group, firstRow + row, firstK, depth, strips[row / ROWS], row % ROWS * DEPTH);
      }
    }

    /** Packs {@code count} rows of the panels, from row {@code first} on; in place where it can. */
    private void packRight(int firstK, int first, int count) {
      int k = firstK + first;
      int inPlace = plainRight ? columns / width : 0;
      int skipped = inPlace * width;
      for (int i = 0; i < count; i++) {
        product.readRight(
            group, k + i, firstColumn + skipped, columns - skipped, lines[i], skipped);
      }
      int start = (group * product.depth + k) * product.columns + firstColumn;
      for (int panel = 0; panel < usedPanels; panel++) {
        for (int i = 0; i < count; i++) {
          float[] from = panel < inPlace ? product.right.floats() : lines[i];
          int at = panel < inPlace ? start + i * product.columns : 0;
          kernel.pack(from, at + panel * width, panels[panel], first + i);
        }
      }
    }

    private void multiply(int firstStrip, int rows, Chains chains) {
      for (int panel = 0; panel < usedPanels; panel += 2) {
        int end = Math.min(panel + 2, usedPanels);
        for (int strip = 0; strip * ROWS < rows; strip++) {
          kernel.multiply(strips[strip], panels, tiles[firstStrip + strip], panel, end, chains);
        }
      }
    }

    /** Also clears the spare rows of the last strip, which another block may use. */
    private void flush(int firstStrip, int firstRow, int rows, boolean first) {
      float[] line = lines[0];
      for (int row = 0; row < Math.ceilDiv(rows, ROWS) * ROWS; row++) {
        for (int panel = 0; panel < usedPanels; panel++) {
          kernel.unpack(tiles[firstStrip + row / ROWS][panel], row % ROWS, line, panel * width);
        }
        if (row < rows)
          product.accumulate(group, firstRow + row, firstColumn, columns, line, first);
      }
    }
  }
}
