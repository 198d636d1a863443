package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;

/**
 * What crosses the DRAM interface. The first four figures are in elements.
 *
 * @param ofmapReads partial sums that overflowed the accumulator buffer, coming back
 * @param ofmapWrites those same partial sums, and the results
 * @param bandwidthNeeded the least bytes a cycle at which nothing stalls
 */
public record Traffic(
    long ifmapReads,
    long filterReads,
    long ofmapReads,
    long ofmapWrites,
    long readBytes,
    long writeBytes,
    double bandwidthNeeded) {
  /** All the elements read. */
  public long reads() {
    return sum(ifmapReads, filterReads, ofmapReads);
  }

  public long bytes() {
    return sum(readBytes, writeBytes);
  }

  Traffic plus(Traffic other) {
    return new Traffic(
        sum(ifmapReads, other.ifmapReads),
        sum(filterReads, other.filterReads),
        sum(ofmapReads, other.ofmapReads),
        sum(ofmapWrites, other.ofmapWrites),
        sum(readBytes, other.readBytes),
        sum(writeBytes, other.writeBytes),
        Math.max(bandwidthNeeded, other.bandwidthNeeded));
  }
}
