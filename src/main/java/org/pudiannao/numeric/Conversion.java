package org.pudiannao.numeric;

/**
 * Converts runs of 16-bit elements to floats, and back to the nearest, ties to even. Any but a
 * {@link Format} may keep the floats in an order of its own, short of the last whole vector's end.
 */
public interface Conversion {
  void widen(short[] from, int fromAt, float[] to, int toAt, int count);

  void narrow(float[] from, int fromAt, short[] to, int toAt, int count);
}
