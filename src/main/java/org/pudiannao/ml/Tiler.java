package org.pudiannao.ml;

import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Setting;
import org.pudiannao.mlu.Instruction;
import org.pudiannao.mlu.Instruction.Shape;

/** Chooses tiles. Each takes half of each buffer at most, and leaves the other half to the DMA. */
final class Tiler {
  final int hotHalf;
  final int coldHalf;
  final int outputHalf;
  private final int units;
  private final int lanes;

  /** What starting an instruction costs the DMA, as bytes that it could have moved. */
  private final double overhead;

  Tiler(ChipConfig config) {
    hotHalf = half(config, Setting.HOT_BYTES);
    coldHalf = half(config, Setting.COLD_BYTES);
    outputHalf = half(config, Setting.OUTPUT_BYTES);
    units = config.get(Setting.FUS);
    lanes = config.get(Setting.MLU_LANES);
    double start = config.get(Setting.DMA_LATENCY);
    overhead = Instruction.BYTES + 2 * start * config.get(Setting.DMA_BYTES_PER_CYCLE);
  }

  /**
   * Of the tiles that keep the most FUs at work, the one that keeps the DMA least busy. The depth
   * is cut at multiples of the lanes only, so the choice changes no bit.
   */
  Shape best(Sums sums) {
    Shape whole = sums.shape();
    Shape best = null;
    for (int step = Math.min(units, whole.columns()); best == null && step > 0; step--) {
      for (int depth = lanes; ; depth *= 2) {
        for (int columns = step; columns - step < whole.columns(); columns += step) {
          Shape tile = tallest(sums, Math.min(columns, whole.columns()), depth);
          if (tile == null) break;
          if (best == null || cost(sums, tile) < cost(sums, best)) best = tile;
        }
        if (depth >= whole.depth()) break;
      }
    }
    if (best != null) return best;
    String sorter = sums.sorted() > 1 ? ", with the " + sums.sorted() + " smallest," : "";
    throw new IllegalArgumentException(
        ("one cycle's work" + sorter + " does not fit half of each buffer; raise ")
            + (Setting.HOT_BYTES + ", " + Setting.COLD_BYTES + " or " + Setting.OUTPUT_BYTES));
  }

  /** The plain loops: one hot row at a time, against a column for each FU. */
  Shape untiled(Sums sums) {
    Shape whole = sums.shape();
    int columns = Math.min(units, whole.columns());
    boolean fits = (long) whole.depth() * columns * sums.coldBytes() <= coldHalf;
    return new Shape(1, columns, fits ? whole.depth() : lanes);
  }

  /** For the ALU. */
  Shape elements(int rows, int columns) {
    int room = Math.min(outputHalf, coldHalf) / Float.BYTES;
    int width = Math.min(columns, room < units ? room : room / units * units);
    return new Shape(Math.min(rows, Math.min(room / width, hotHalf / Float.BYTES)), width, 1);
  }

  private @Nullable Shape tallest(Sums sums, int columns, int mostDepth) {
    Shape whole = sums.shape();
    int depth = Math.min(mostDepth, whole.depth());
    if ((long) depth * columns * sums.coldBytes() > coldHalf) return null;
    long left = outputHalf - columns * sums.sorterBytes();
    long rows = Math.min(whole.rows(), hotHalf / Math.max(1, (long) depth * sums.hotBytes()));
    boolean keepsSums = sums.sorted() == 0 || sums.started() || depth < whole.depth();
    if (keepsSums) rows = Math.min(rows, left / ((long) columns * Float.BYTES));
    return left < 0 || rows < 1 ? null : new Shape((int) rows, columns, depth);
  }

  private double cost(Sums sums, Shape tile) {
    double instructions = (double) sums.panels(tile) * sums.blocks(tile) * sums.slices(tile);
    return (double) sums.operandBytes(tile) + instructions * overhead;
  }

  private static int half(ChipConfig config, Setting buffer) {
    return config.get(buffer) / 2 / Float.BYTES * Float.BYTES;
  }
}
