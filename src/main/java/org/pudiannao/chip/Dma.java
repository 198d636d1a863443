package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;

/** The one DMA engine, for one run. It makes transfers in order, and keeps its own clock. */
final class Dma {
  private final int bytesPerCycle;
  private final int latency;
  private long freeAt;
  private long transfers;
  private long bytesIn;
  private long bytesOut;

  Dma(ChipConfig config) {
    bytesPerCycle = config.get(Setting.DMA_BYTES_PER_CYCLE);
    latency = config.get(Setting.DMA_LATENCY);
  }

  /** Accounts for filling InstBuf, which holds instructions as they are, not as bytes. */
  void loadProgram(int bytes) {
    bytesIn += bytes;
    occupy(bytes);
  }

  void load(MemorySegment from, long offset, Buffer to, int at, int bytes) {
    MemorySegment.copy(from, offset, to.memory(), at, bytes);
    bytesIn += bytes;
    occupy(bytes);
  }

  /** Stores what will be ready in cycle {@code readyAt}. */
  void store(Buffer from, int at, MemorySegment to, long offset, int bytes, long readyAt) {
    MemorySegment.copy(from.memory(), at, to, offset, bytes);
    bytesOut += bytes;
    freeAt = Math.max(freeAt, readyAt);
    occupy(bytes);
  }

  /** The cycle by which every transfer so far has ended. */
  long freeAt() {
    return freeAt;
  }

  Counters.Traffic traffic() {
    return new Counters.Traffic(transfers, bytesIn, bytesOut);
  }

  private void occupy(int bytes) {
    transfers++;
    freeAt += latency + Math.ceilDiv(bytes, bytesPerCycle);
  }
}
