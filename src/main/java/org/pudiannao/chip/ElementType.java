package org.pudiannao.chip;

import org.pudiannao.numeric.Format;

/** How a run's inputs and results are stored. The PEs compute in f32 either way. */
public enum ElementType {
  /** IEEE single precision. */
  F32(Format.F32),
  /** IEEE half precision. */
  F16(Format.F16);

  private final Format format;

  ElementType(Format format) {
    this.format = format;
  }

  /** The same as a format. Not part of the API. */
  @SuppressWarnings("exports")
  public Format format() {
    return format;
  }

  @Override
  public String toString() {
    return format.toString();
  }
}
