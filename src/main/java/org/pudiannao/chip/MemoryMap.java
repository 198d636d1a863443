package org.pudiannao.chip;

import org.pudiannao.numeric.Format;

/**
 * Where a run's tiles lie. ColdBuf and OutputBuf are each two halves: the array works on one while
 * the DMA fills or empties the other. A half of ColdBuf is divided among the inputs.
 */
record MemoryMap(Buffer hot, Buffer cold, Buffer output, Format format, int inputs) {
  /** The elements in a tile: as many whole waves as both buffers hold. */
  int tileLength(int peCount) {
    int wave = peCount * format.bytes();
    require("ColdBuf", Setting.COLD_BYTES, cold, 2 * inputs, wave);
    require("OutputBuf", Setting.OUTPUT_BYTES, output, 2, wave);
    return Math.min(cold.share(2 * inputs), output.share(2)) / wave * peCount;
  }

  /** The byte offset of an input's tile in ColdBuf. */
  int inputAt(int half, int input) {
    return (half * inputs + input) * cold.share(2 * inputs);
  }

  /** The byte offset of the results' tile in OutputBuf. */
  int outputAt(int half) {
    return half * output.share(2);
  }

  private static void require(String name, Setting setting, Buffer buffer, int parts, int wave) {
    if (buffer.share(parts) >= wave) return;
    int needed = parts * Math.ceilDiv(wave, Float.BYTES) * Float.BYTES;
    throw Executable.tooLarge("two waves of elements take", needed, name, buffer.share(1), setting);
  }
}
