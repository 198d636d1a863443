package org.pudiannao.isa;

import java.util.HashMap;
import java.util.Map;
import org.pudiannao.isa.Operand.Register;

/** The timing of one wave: bundles issue in order, each waiting for all the registers it reads. */
public final class Scoreboard {
  private final PeModel pe;
  private final Map<Register, Integer> readyAt = new HashMap<>();
  private int next;
  private int drained;

  public Scoreboard(PeModel pe) {
    this.pe = pe;
  }

  /** The cycles that a wave of the program takes. */
  public static int cycles(Program program, PeModel pe) {
    Scoreboard scoreboard = new Scoreboard(pe);
    program.bundles().forEach(scoreboard::issue);
    return scoreboard.drained();
  }

  /** The first cycle in which the instruction could issue. */
  public int earliest(Instruction instruction) {
    int cycle = next;
    for (Register register : instruction.reads()) {
      cycle = Math.max(cycle, readyAt.getOrDefault(register, 0));
    }
    return cycle;
  }

  /** Issues the bundle, and gives the cycle in which that happens. */
  public int issue(Bundle bundle) {
    int cycle = next;
    for (Instruction instruction : bundle.instructions()) {
      cycle = Math.max(cycle, earliest(instruction));
    }
    for (Instruction instruction : bundle.instructions()) {
      int finish = cycle + pe.pipe(instruction.unit()).latency();
      if (instruction.target() != null) readyAt.merge(instruction.target(), finish, Math::max);
      drained = Math.max(drained, finish);
    }
    next = cycle + 1;
    return cycle;
  }

  /** The cycle by which all that has issued has finished. */
  public int drained() {
    return drained;
  }
}
