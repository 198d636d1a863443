package org.pudiannao.chip;

/**
 * How a program goes through a chip.
 *
 * @param waveElements the PEs in use, which is fewer than all if the buffers or the grid say so
 * @param tileElements the elements that the DMA moves at a time
 * @param waveCycles from a wave's start to its end
 * @param interval the fewest cycles from one wave's start to the next's
 * @param tempBytes the room that temporary vectors take in OutputBuf
 */
public record Plan(
    int waveElements, int tileElements, int waveCycles, int interval, int tempBytes) {
  /** The most waves that run at once, each with registers of its own. */
  public int wavesInFlight() {
    return Math.ceilDiv(waveCycles, interval);
  }
}
