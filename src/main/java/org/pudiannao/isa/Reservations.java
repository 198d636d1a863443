package org.pudiannao.isa;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The slots that are taken, when a new wave starts every {@code interval} cycles. */
public final class Reservations {
  /** The interval of a wave that has the array to itself. */
  public static final int ALONE = Integer.MAX_VALUE;

  private final PeModel pe;
  private final int interval;
  private final Map<Unit, Map<Integer, Integer>> taken = new EnumMap<>(Unit.class);

  public Reservations(PeModel pe, int interval) {
    this.pe = pe;
    this.interval = interval;
  }

  /** Takes a slot for the instruction in that cycle of every wave, if there is one. */
  public boolean take(Instruction instruction, int cycle) {
    Map<Integer, Integer> slots = taken.computeIfAbsent(instruction.unit(), _ -> new HashMap<>());
    int end = cycle + pe.beats(instruction);
    for (int beat = cycle; beat < end; beat++) {
      if (slots.getOrDefault(beat % interval, 0) == pe.slots(instruction.unit())) return false;
    }
    for (int beat = cycle; beat < end; beat++) slots.merge(beat % interval, 1, Integer::sum);
    return true;
  }
}
