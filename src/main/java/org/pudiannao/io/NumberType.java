package org.pudiannao.io;

import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Locale;

/** How a binary file stores a number, under NumPy's names: a kind, and a size in bytes. */
public enum NumberType {
  F2,
  F4,
  F8,
  I1,
  I2,
  I4,
  I8,
  U1,
  U2,
  U4,
  U8,
  B1;

  /** Up to here a double holds every integer. */
  private static final long EXACT = 1L << 53;

  public int bytes() {
    return name().charAt(1) - '0';
  }

  public boolean isFloat() {
    return this == F2 || this == F4 || this == F8;
  }

  /** One number as bits, for copying. */
  ValueLayout bits() {
    return switch (bytes()) {
      case 1 -> ValueLayout.JAVA_BYTE;
      case 2 -> ValueLayout.JAVA_SHORT_UNALIGNED;
      case 4 -> ValueLayout.JAVA_INT_UNALIGNED;
      default -> ValueLayout.JAVA_LONG_UNALIGNED;
    };
  }

  /**
   * The buffer's next number.
   *
   * @throws ArithmeticException if a double might not hold it
   */
  double get(ByteBuffer from) {
    return switch (this) {
      case F2 -> Float.float16ToFloat(from.getShort());
      case F4 -> from.getFloat();
      case F8 -> from.getDouble();
      case I1 -> from.get();
      case I2 -> from.getShort();
      case I4 -> from.getInt();
      case I8 -> exactly(from.getLong(), -EXACT);
      case U1, B1 -> Byte.toUnsignedInt(from.get());
      case U2 -> from.getChar();
      case U4 -> (double) Integer.toUnsignedLong(from.getInt());
      case U8 -> exactly(from.getLong(), 0);
    };
  }

  private static double exactly(long value, long least) {
    if (value < least || value > EXACT) throw new ArithmeticException("is an integer beyond 2^53");
    return (double) value;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
