package org.pudiannao.accuracy;

/** The inputs that a sweep takes at a time. A thread refills the same one. */
final class Batch {
  static final int CAPACITY = 4096;

  final float[] x = new float[CAPACITY];
  final float[] y = new float[CAPACITY];
  int count;

  /** Whether {@code x} holds neighbouring floats of one binade, and so is evenly spaced. */
  boolean consecutive;

  void add(float first, float second) {
    x[count] = first;
    y[count++] = second;
  }
}
