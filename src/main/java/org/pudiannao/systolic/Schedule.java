package org.pudiannao.systolic;

import java.util.Locale;

/** How one fold follows another. */
public enum Schedule {
  /** One register of each PE loads or drains while the other works. */
  OVERLAPPED,
  /** The array is empty before the next fold begins. */
  SERIAL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
