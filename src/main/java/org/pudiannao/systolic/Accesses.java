package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;

/**
 * On-chip accesses, in elements. The zeros that fill an unused row or column do not count.
 *
 * @param ifmapReads from the ifmap buffer
 * @param filterReads from the filter buffer
 * @param ofmapReads partial sums read back from the accumulator buffer
 * @param ofmapWrites partial and final sums written to it
 * @param registerReads of a stationary value in its own PE
 * @param registerWrites of a stationary value in its own PE
 * @param peToPe steps of any value from a PE to its neighbour, or to an adder of a tree
 */
public record Accesses(
    long ifmapReads,
    long filterReads,
    long ofmapReads,
    long ofmapWrites,
    long registerReads,
    long registerWrites,
    long peToPe) {
  Accesses plus(Accesses other) {
    return new Accesses(
        sum(ifmapReads, other.ifmapReads),
        sum(filterReads, other.filterReads),
        sum(ofmapReads, other.ofmapReads),
        sum(ofmapWrites, other.ofmapWrites),
        sum(registerReads, other.registerReads),
        sum(registerWrites, other.registerWrites),
        sum(peToPe, other.peToPe));
  }
}
