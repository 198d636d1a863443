package org.pudiannao.systolic;

import java.util.Locale;
import org.pudiannao.numeric.Fma;

/**
 * The type of a tensor's elements. In a PE every value is a 32-bit word: an int for the integer
 * types, and the bits of a float for the others.
 */
public enum DataType {
  INT8(1),
  F16(2),
  BF16(2),
  F32(4),
  /** For results only. */
  INT32(4);

  private final int bytes;

  DataType(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  public boolean isInteger() {
    return this == INT8 || this == INT32;
  }

  /** The type in which products of this type are summed. */
  public DataType accumulator() {
    return isInteger() ? INT32 : F32;
  }

  /** The MAC, on words: sum + a × b. Floats round once; integers wrap. */
  int mac(int a, int b, int sum) {
    if (isInteger()) return sum + a * b;
    return Float.floatToRawIntBits(Fma.fma(asFloat(a), asFloat(b), asFloat(sum)));
  }

  int add(int a, int b) {
    return isInteger() ? a + b : Float.floatToRawIntBits(asFloat(a) + asFloat(b));
  }

  int word(float operand) {
    return isInteger() ? (int) operand : Float.floatToRawIntBits(operand);
  }

  /** Each case has a loop of its own, which the JVM can vectorise. */
  void words(float[] operands, int[] to) {
    if (isInteger()) for (int i = 0; i < operands.length; i++) to[i] = (int) operands[i];
    else for (int i = 0; i < operands.length; i++) to[i] = Float.floatToRawIntBits(operands[i]);
  }

  double value(int word) {
    return isInteger() ? (double) word : (double) asFloat(word);
  }

  private static float asFloat(int word) {
    return Float.intBitsToFloat(word);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
