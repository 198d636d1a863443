package org.pudiannao.systolic;

import java.util.Locale;

/** What stays in the PEs while a product of an M×K ifmap and a K×N filter streams past. */
public enum Dataflow {
  /** Output stationary: M down the rows, N across the columns, K in time. */
  OS,
  /** Weight stationary: K down the rows, N across the columns, M in time. */
  WS,
  /** Input stationary: K down the rows, M across the columns, N in time. */
  IS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
