package org.pudiannao.isa;

import java.util.Locale;

/** The classes of instruction, apart from configuration, which {@link Directive} holds. */
public enum Group {
  ARITHMETIC,
  COMPARE,
  LOGIC_AND_SHIFT,
  PREDICATE,
  EXTENDED_PRECISION,
  DATA_MOVEMENT,
  TABLE_LOOKUP;

  @Override
  public String toString() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
