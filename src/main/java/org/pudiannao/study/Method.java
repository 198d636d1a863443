package org.pudiannao.study;

import java.util.Locale;

/** A way to compute a function on the chip. */
public enum Method {
  SIMT,
  SIMD_MASK,
  INTERPOLATION,
  SCALAR;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
