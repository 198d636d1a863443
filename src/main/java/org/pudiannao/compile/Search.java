package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Bound;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Reservations;
import org.pudiannao.isa.Scoreboard;

/** Schedules less and less boldly, until the waves in flight have room for their values. */
final class Search {
  private static final int[] WINDOWS = {256, 32, 8, 1};

  /** A schedule, with its length in cycles and the fewest registers that it can do with. */
  record Schedule(List<Bundle> bundles, int length, int waves, Allocator needs) {}

  private final List<Instruction> sequence;
  private final PeModel pe;
  private final Bound bound;

  Search(List<Instruction> instructions, PeModel pe) {
    this.sequence = Sequencer.sequence(instructions);
    this.pe = pe;
    this.bound = Bound.of(sequence, pe);
  }

  Bound bound() {
    return bound;
  }

  /**
   * The quickest for one wave on its own.
   *
   * @throws IllegalArgumentException if the registers suffice for none
   */
  Schedule alone() {
    String shortage = "";
    for (int window : WINDOWS) {
      Schedule schedule = schedule(Reservations.ALONE, window).orElseThrow();
      int registers = schedule.needs().used(Bank.STORAGE);
      int predicates = schedule.needs().used(Bank.PREDICATE);
      if (fits(schedule, 0)) return schedule;
      shortage =
          registers > pe.registers()
              ? registers + " storage registers, and a PE has " + pe.registers()
              : predicates + " predicate registers, and a PE has " + pe.predicates();
    }
    throw new IllegalArgumentException(
        "the kernel needs " + shortage + "; configure more, or split the kernel");
  }

  /** The quickest for each element, where more temporaries mean shorter vectors. */
  Schedule thrifty() {
    List<Schedule> schedules = new ArrayList<>();
    for (int window : WINDOWS) schedule(Reservations.ALONE, window).ifPresent(schedules::add);
    // Two more vectors hold the results.
    return schedules.stream()
        .min(Comparator.comparingLong(s -> s.length() * (s.needs().used(Bank.TEMPORARY) + 2L)))
        .orElseThrow();
  }

  /** The one that starts waves most often, with room for so many temporaries; or else the given. */
  Schedule overlapped(Schedule otherwise, int temporaries) {
    for (int interval = bound.slots(); interval < otherwise.length(); ) {
      for (int window : WINDOWS) {
        Optional<Schedule> found = schedule(interval, window).filter(s -> fits(s, temporaries));
        if (found.isPresent()) return found.get();
      }
      // Small steps near the bound, and ever larger ones beyond.
      interval += Math.max(1 + interval / 32, (interval - bound.slots()) / 3);
    }
    return otherwise;
  }

  private boolean fits(Schedule schedule, int temporaries) {
    return schedule.waves() * schedule.needs().used(Bank.STORAGE) <= pe.registers()
        && schedule.waves() * schedule.needs().used(Bank.PREDICATE) <= pe.predicates()
        && schedule.waves() * schedule.needs().used(Bank.TEMPORARY) <= temporaries;
  }

  private Optional<Schedule> schedule(int interval, int window) {
    return Scheduler.schedule(sequence, pe, interval, window)
        .map(
            bundles -> {
              Scoreboard scoreboard = new Scoreboard(pe);
              bundles.forEach(scoreboard::issue);
              int length = scoreboard.drained();
              int waves = Math.ceilDiv(length, interval);
              return new Schedule(bundles, length, waves, new Allocator(bundles, 0));
            });
  }
}
