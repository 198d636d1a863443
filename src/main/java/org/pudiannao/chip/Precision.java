package org.pudiannao.chip;

import org.pudiannao.numeric.Format;

/** The floats in the MLU's stages, as {@link Setting#MLU_BITS} sets them. */
public enum Precision {
  /** All six stages have 16 bits. */
  F16(16, "16-bit", Format.F16, Format.F16),
  /** As published: the Adder, the Multiplier and the Adder tree have 16, and the others 32. */
  MIXED(0, "mixed", Format.F16, Format.F32),
  /** All have 32. */
  F32(32, "32-bit", Format.F32, Format.F32);

  final int bits;
  final Format narrow;
  final Format wide;
  private final String description;

  Precision(int bits, String description, Format narrow, Format wide) {
    this.bits = bits;
    this.description = description;
    this.narrow = narrow;
    this.wide = wide;
  }

  static Precision of(int bits) {
    for (Precision precision : values()) if (precision.bits == bits) return precision;
    throw new IllegalArgumentException(
        Setting.MLU_BITS + " must be 16, 32, or 0 for the published mix, not " + bits);
  }

  @Override
  public String toString() {
    return description;
  }
}
