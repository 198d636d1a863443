package org.pudiannao.chip;

/** The PE array's running totals. */
final class Activity {
  long cycles;
  long bundles;
  long instructions;
  long enabledLanes;

  Counters.Array counters(int slots, int peCount) {
    return new Counters.Array(
        bundles,
        cycles - bundles,
        instructions,
        bundles * slots,
        enabledLanes,
        instructions * peCount);
  }
}
