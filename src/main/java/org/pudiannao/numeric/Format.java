package org.pudiannao.numeric;

import java.util.Locale;

/**
 * How elements are stored. Kernels compute in f32, and the 16-bit formats round once at the end.
 */
public enum Format implements Conversion {
  F32(Float.BYTES, 24, -126),
  F16(Short.BYTES, 11, -14),
  BF16(Short.BYTES, 8, -126);

  private final int bytes;
  private final int precision;
  private final int minExponent;

  Format(int bytes, int precision, int minExponent) {
    this.bytes = bytes;
    this.precision = precision;
    this.minExponent = minExponent;
  }

  public int bytes() {
    return bytes;
  }

  /** The spacing of this format's values at {@code value}. */
  double ulp(double value) {
    return Math.scalb(1.0, Math.max(Math.getExponent(value), minExponent) - precision + 1);
  }

  /** The value of a 16-bit element. */
  public float widen(short bits) {
    return this == BF16 ? Float.intBitsToFloat(bits << 16) : Float.float16ToFloat(bits);
  }

  /** The nearest 16-bit element, ties to even. */
  public short narrow(float value) {
    return this == BF16 ? toBf16(value) : Float.floatToFloat16(value);
  }

  // Each format has a loop of its own, so that the JVM can vectorise the f16 one.

  @Override
  public void widen(short[] from, int fromAt, float[] to, int toAt, int count) {
    if (this == BF16) for (int i = 0; i < count; i++) to[toAt + i] = BF16.widen(from[fromAt + i]);
    else for (int i = 0; i < count; i++) to[toAt + i] = Float.float16ToFloat(from[fromAt + i]);
  }

  @Override
  public void narrow(float[] from, int fromAt, short[] to, int toAt, int count) {
    if (this == BF16) for (int i = 0; i < count; i++) to[toAt + i] = toBf16(from[fromAt + i]);
    else for (int i = 0; i < count; i++) to[toAt + i] = Float.floatToFloat16(from[fromAt + i]);
  }

  /** Narrows the first {@code count} elements. */
  public void narrow(float[] from, short[] to, int count) {
    narrow(from, 0, to, 0, count);
  }

  private static short toBf16(float value) {
    int bits = Float.floatToRawIntBits(value);
    int rounded = bits + 0x7fff + ((bits >>> 16) & 1);
    return (short) ((Float.isNaN(value) ? bits | 0x40_0000 : rounded) >> 16);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
