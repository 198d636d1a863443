package org.pudiannao.chip;

import org.pudiannao.isa.Grid;
import org.pudiannao.isa.Program;
import org.pudiannao.numeric.Format;

/**
 * Where a run's data lies. ColdBuf and OutputBuf each hold two tiles: the array works on one while
 * the DMA fills or empties the other. Temporary vectors come first in OutputBuf.
 */
record MemoryMap(Plan plan, Format format, int inputs) {
  /** A wave is as many grids as fit the array and the buffers, and a tile as many waves. */
  static MemoryMap of(ChipConfig config, Executable executable, Format format) {
    Program program = executable.program();
    Grid grid = program.grid();
    int grids = grids(config, grid);
    int coldShare = 2 * program.inputs() * format.bytes();
    int tempShare = program.temps() * Float.BYTES;
    int inCold = room(config, "ColdBuf", Setting.COLD_BYTES, coldShare, grid);
    int inOutput =
        room(config, "OutputBuf", Setting.OUTPUT_BYTES, tempShare + 2 * format.bytes(), grid);
    int wave = Math.min(grids, Math.min(inCold, inOutput) / grid.size()) * grid.size();

    int windows = executable.windows;
    if (tempShare > 0)
      windows = Math.clamp(temporaries(config, wave) / program.temps(), 1, windows);
    int length = executable.timing.length();
    int interval = executable.timing.interval(windows);
    int tempBytes = Math.ceilDiv(length, interval) * wave * tempShare;
    int results = (config.get(Setting.OUTPUT_BYTES) - tempBytes) / (2 * format.bytes());
    int tile = Math.min(inCold, results) / wave * wave;
    return new MemoryMap(
        new Plan(wave, tile, length, interval, tempBytes), format, program.inputs());
  }

  /** The temporary vectors that overlapping waves may share out: half of OutputBuf's worth. */
  static int temporaries(ChipConfig config, int wave) {
    return config.get(Setting.OUTPUT_BYTES) / 2 / (wave * Float.BYTES);
  }

  private static int grids(ChipConfig config, Grid grid) {
    Grid array = new Grid(config.get(Setting.ROWS), config.get(Setting.COLUMNS));
    int grids = (array.rows() / grid.rows()) * (array.columns() / grid.columns());
    if (grids > 0) return grids;
    throw new IllegalArgumentException(
        "the program's "
            + grid
            + " grid does not fit an array of "
            + array
            + "; enlarge the array");
  }

  /** The elements that a buffer holds, at {@code share} bytes each. */
  private static int room(ChipConfig config, String buffer, Setting setting, int share, Grid grid) {
    int size = config.get(setting);
    if (size / share >= grid.size()) return size / share;
    throw new IllegalArgumentException(
        Executable.tooLarge(
            "the narrowest wave takes", (long) share * grid.size(), buffer, size, setting));
  }

  /** The byte offset of an input's tile in ColdBuf. */
  long inputAt(int half, int input) {
    return ((long) half * inputs + input) * plan.tileElements() * format.bytes();
  }

  /** The byte offset of the results' tile in OutputBuf. */
  long outputAt(int half) {
    return plan.tempBytes() + (long) half * plan.tileElements() * format.bytes();
  }

  /** The byte offset of a temporary vector in OutputBuf. */
  long temporaryAt(int index) {
    return (long) index * plan.waveElements() * Float.BYTES;
  }
}
