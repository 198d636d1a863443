package org.pudiannao.numeric;

/** Converts runs of 16-bit elements to floats, and back to the nearest, ties to even. */
public interface Conversion {
  void widen(short[] from, int fromAt, float[] to, int toAt, int count);

  void narrow(float[] from, int fromAt, short[] to, int toAt, int count);
}
