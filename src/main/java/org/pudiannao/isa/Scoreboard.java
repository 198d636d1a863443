package org.pudiannao.isa;

import java.util.HashMap;
import java.util.Map;
import org.pudiannao.isa.Operand.Register;

/** The timing of one wave: bundles issue in order, each waiting for all the registers it reads. */
public final class Scoreboard {
  private final PeModel pe;
  private final Map<Register, Integer> readyAt = new HashMap<>();
  private int next;
  private int vectorFreeAt;
  private int drained;

  public Scoreboard(PeModel pe) {
    this.pe = pe;
  }

  /** The cycle after the last bundle's. */
  public int next() {
    return next;
  }

  /** The cycle in which the bundle would issue. */
  public int earliest(Bundle bundle) {
    int cycle = next + bundle.delay();
    for (Instruction instruction : bundle.instructions()) {
      if (instruction.vector()) cycle = Math.max(cycle, vectorFreeAt);
      for (Register register : instruction.reads()) {
        cycle = Math.max(cycle, readyAt.getOrDefault(register, 0));
      }
    }
    return cycle;
  }

  /** Issues the bundle, and gives the cycle in which that happens. */
  public int issue(Bundle bundle) {
    int cycle = earliest(bundle);
    for (Instruction instruction : bundle.instructions()) {
      int finish = cycle + pe.latency(instruction);
      if (instruction.target() != null) readyAt.merge(instruction.target(), finish, Math::max);
      if (instruction.vector()) vectorFreeAt = cycle + pe.beats(instruction);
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
