package org.pudiannao.chip;

/** The one DMA engine's clock, for one run. It makes transfers in order. */
final class Dma {
  private final int bytesPerCycle;
  private final int latency;
  private final Timeline timeline;
  private long freeAt;
  private long transfers;
  private long bytesIn;
  private long bytesOut;

  Dma(ChipConfig config, Timeline timeline) {
    this.bytesPerCycle = config.get(Setting.DMA_BYTES_PER_CYCLE);
    this.latency = config.get(Setting.DMA_LATENCY);
    this.timeline = timeline;
  }

  /** Fills room that is free from cycle {@code roomAt}; gives the cycle in which that ends. */
  long load(String what, long bytes, long roomAt) {
    bytesIn += bytes;
    return transfer(what, bytes, roomAt);
  }

  /** Likewise, stores what is ready in cycle {@code readyAt}. */
  long store(String what, long bytes, long readyAt) {
    bytesOut += bytes;
    return transfer(what, bytes, readyAt);
  }

  /** Takes on the transfers of another unit's run, which ends in cycle {@code end}. */
  void add(Counters.Traffic more, long end) {
    transfers += more.transfers();
    bytesIn += more.bytesIn();
    bytesOut += more.bytesOut();
    freeAt = end;
  }

  /** The cycle by which every transfer so far has ended. */
  long freeAt() {
    return freeAt;
  }

  Counters.Traffic traffic() {
    return new Counters.Traffic(transfers, bytesIn, bytesOut);
  }

  private long transfer(String what, long bytes, long notBefore) {
    long start = Math.max(freeAt, notBefore);
    transfers++;
    freeAt = start + latency + Math.ceilDiv(bytes, bytesPerCycle);
    timeline.add("DMA", what, start, freeAt);
    return freeAt;
  }
}
