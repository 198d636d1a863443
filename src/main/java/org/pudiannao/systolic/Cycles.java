package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;

/**
 * Where the cycles went. Each cycle has one cause.
 *
 * @param load waiting for stationary operands to shift in
 * @param fill the skew down the rows
 * @param compute a new vector enters the array
 * @param drain the skew across the columns, and waiting for stationary outputs to shift out
 * @param stall waiting for DRAM
 */
public record Cycles(long load, long fill, long compute, long drain, long stall) {
  public long total() {
    return sum(sum(load, fill, compute), drain, stall);
  }

  Cycles withStall(long stall) {
    return new Cycles(load, fill, compute, drain, stall);
  }

  Cycles plus(Cycles other) {
    return new Cycles(
        sum(load, other.load),
        sum(fill, other.fill),
        sum(compute, other.compute),
        sum(drain, other.drain),
        sum(stall, other.stall));
  }
}
