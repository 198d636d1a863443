package org.pudiannao.systolic;

/**
 * A matrix product: ifmap [M, K] × filter [K, N] = ofmap [M, N]. With several groups, each tensor
 * has the group as a first axis.
 */
public record Gemm(String name, long m, long n, long k, int groups) implements Layer {
  public Gemm {
    Sizes.requirePositive("M", m);
    Sizes.requirePositive("N", n);
    Sizes.requirePositive("K", k);
    Sizes.requirePositive("the number of groups", groups);
    try {
      Sizes.times(Sizes.times(m, n, k), groups);
    } catch (ArithmeticException e) {
      throw Sizes.tooLarge(name, e);
    }
  }

  public Gemm(String name, long m, long n, long k) {
    this(name, m, n, k, 1);
  }

  @Override
  public long[] ifmapShape() {
    return shape(m, k);
  }

  @Override
  public long[] filterShape() {
    return shape(k, n);
  }

  @Override
  public long[] ofmapShape() {
    return shape(m, n);
  }

  @Override
  public Gemm batched(int factor) {
    Sizes.requireWithin("the batch size", factor, 1, Long.MAX_VALUE / m);
    return new Gemm(name, m * factor, n, k, groups);
  }

  private long[] shape(long rows, long columns) {
    return groups == 1 ? new long[] {rows, columns} : new long[] {groups, rows, columns};
  }
}
