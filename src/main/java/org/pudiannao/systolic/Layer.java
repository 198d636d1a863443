package org.pudiannao.systolic;

/** A piece of work for the array: {@link #groups} products of an M×K ifmap and a K×N filter. */
public sealed interface Layer permits Gemm, Conv {
  String name();

  int groups();

  long m();

  long n();

  long k();

  long[] ifmapShape();

  long[] filterShape();

  long[] ofmapShape();

  /** The same layer on {@code factor} times as many inputs. */
  Layer batched(int factor);

  default long macs() {
    return groups() * m() * n() * k();
  }
}
