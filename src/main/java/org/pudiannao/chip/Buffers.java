package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;

/** A device's data buffers, which all its units share. */
record Buffers(MemorySegment hot, MemorySegment cold, MemorySegment output) {
  static Buffers of(ChipConfig config) {
    return new Buffers(
        MemorySegment.ofArray(new byte[config.get(Setting.HOT_BYTES)]),
        MemorySegment.ofArray(new byte[config.get(Setting.COLD_BYTES)]),
        MemorySegment.ofArray(new byte[config.get(Setting.OUTPUT_BYTES)]));
  }

  void clear() {
    hot.fill((byte) 0);
    cold.fill((byte) 0);
    output.fill((byte) 0);
  }
}
