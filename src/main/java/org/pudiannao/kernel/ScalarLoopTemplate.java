package org.pudiannao.kernel;

/** Equal offsets have a loop of their own, since only there can the JVM rule out an overlap. */
final class ScalarLoopTemplate extends ScalarLoop {
  @Override
  void run(FloatUnaryOperator f, float[] in, int inAt, float[] out, int outAt, int count) {
    if (inAt == outAt) {
      for (int i = outAt; i < outAt + count; i++) out[i] = f.applyAsFloat(in[i]);
    } else {
      for (int i = 0; i < count; i++) out[outAt + i] = f.applyAsFloat(in[inAt + i]);
    }
  }

  @Override
  void run(
      FloatBinaryOperator f,
      float[] x,
      int xAt,
      float[] y,
      int yAt,
      float[] out,
      int outAt,
      int count) {
    if (xAt == outAt && yAt == outAt) {
      for (int i = outAt; i < outAt + count; i++) out[i] = f.applyAsFloat(x[i], y[i]);
    } else {
      for (int i = 0; i < count; i++) out[outAt + i] = f.applyAsFloat(x[xAt + i], y[yAt + i]);
    }
  }
}
