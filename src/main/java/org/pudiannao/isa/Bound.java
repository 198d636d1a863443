package org.pudiannao.isa;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.isa.Operand.Register;

/**
 * The cycles that no schedule of some instructions can beat.
 *
 * @param slots from one wave's start to the next's, since {@code busiest} has only so many slots
 * @param chain from a wave's start to its end: the longest chain of dependencies
 */
public record Bound(int slots, Unit busiest, int chain) {
  /** Of instructions in an order that has writes before their reads. */
  public static Bound of(List<Instruction> instructions, PeModel pe) {
    return ofBundles(instructions.stream().map(one -> new Bundle(0, List.of(one))).toList(), pe);
  }

  public static Bound ofBundles(List<Bundle> bundles, PeModel pe) {
    Map<Unit, Integer> beats = new EnumMap<>(Unit.class);
    Map<Register, Integer> readyAt = new HashMap<>();
    int chain = 0;
    for (Bundle bundle : bundles) {
      Map<Register, Integer> written = new HashMap<>();
      for (Instruction instruction : bundle.instructions()) {
        beats.merge(instruction.unit(), pe.beats(instruction), Integer::sum);
        int start =
            instruction.reads().stream().mapToInt(r -> readyAt.getOrDefault(r, 0)).max().orElse(0);
        int finish = start + pe.latency(instruction);
        chain = Math.max(chain, finish);
        Register target = instruction.target();
        if (target == null) continue;
        boolean partial = instruction.guard() != null && !target.isPredicate();
        written.put(target, Math.max(finish, partial ? readyAt.getOrDefault(target, 0) : 0));
      }
      readyAt.putAll(written);
    }
    Bound bound = new Bound(0, Unit.MEMORY, chain);
    for (Map.Entry<Unit, Integer> unit : beats.entrySet()) {
      int cycles = Math.ceilDiv(unit.getValue(), pe.slots(unit.getKey()));
      if (cycles > bound.slots) bound = new Bound(cycles, unit.getKey(), chain);
    }
    return bound;
  }
}
