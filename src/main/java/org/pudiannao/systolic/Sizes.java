package org.pudiannao.systolic;

/** Checks on sizes, and arithmetic on counts that never wraps. */
final class Sizes {
  private Sizes() {}

  static void requirePositive(String what, long value) {
    if (value < 1) throw new IllegalArgumentException(what + " must be at least 1, not " + value);
  }

  static void requireWithin(String what, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          what + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  static long times(long a, long b) {
    return Math.multiplyExact(a, b);
  }

  static long times(long a, long b, long c) {
    return times(times(a, b), c);
  }

  static long sum(long a, long b) {
    return Math.addExact(a, b);
  }

  static long sum(long a, long b, long c) {
    return sum(sum(a, b), c);
  }

  static IllegalArgumentException tooLarge(String name, ArithmeticException cause) {
    return new IllegalArgumentException(
        "'" + name + "' is too large: its counts do not fit in 64 bits", cause);
  }
}
