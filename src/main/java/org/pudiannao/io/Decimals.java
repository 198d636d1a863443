package org.pudiannao.io;

import tools.jackson.core.io.NumberInput;

/** Reads plain decimal text, correctly rounded and several times as fast as the JDK does. */
final class Decimals {
  private Decimals() {}

  /** The nearest float, or NaN if the text is anything but a plain decimal. */
  static float toFloat(String text) {
    try {
      return isPlain(text) ? NumberInput.parseFloat(text, true) : Float.NaN;
    } catch (NumberFormatException _) {
      return Float.NaN;
    }
  }

  /** Likewise, the nearest double. */
  static double toDouble(String text) {
    try {
      return isPlain(text) ? NumberInput.parseDouble(text, true) : Double.NaN;
    } catch (NumberFormatException _) {
      return Double.NaN;
    }
  }

  /** The parser would also take Java's literals, such as 1f and 0x1p3. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < '0' || c > '9') && ".-+eE".indexOf(c) < 0) return false;
    }
    return true;
  }
}
