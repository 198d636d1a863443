package org.pudiannao.ml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.MluCounters;

/** Books what the chip does to the phase that it is in. */
final class Ledger {
  private final Map<String, Phase> phases = new LinkedHashMap<>();
  private Phase current = Phase.empty("", "", "");
  private MluCounters booked;

  Ledger(MluCounters start) {
    booked = start;
  }

  /** Starts a phase, or returns to it. */
  void enter(Phase phase) {
    current = phases.computeIfAbsent(phase.name(), _ -> phase);
  }

  String phaseName() {
    return current.name();
  }

  /** Books the work since the last call, and gives its overflows. */
  long book(MluCounters now, long savedBytes) {
    MluCounters before = booked;
    booked = now;
    long bytes = bytes(now.chip()) - bytes(before.chip());
    current =
        current.plus(
            now.cycles() - before.cycles(),
            now.chip().array().bundles() - before.chip().array().bundles(),
            now.operations() - before.operations(),
            bytes,
            bytes + savedBytes);
    phases.put(current.name(), current);
    return now.overflows() - before.overflows();
  }

  /** The phases so far, which it then forgets. */
  List<Phase> close() {
    List<Phase> all = List.copyOf(phases.values());
    phases.clear();
    return all;
  }

  private static long bytes(Counters counters) {
    return counters.dma().bytesIn() + counters.dma().bytesOut();
  }
}
