package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Reservations;
import org.pudiannao.isa.Scoreboard;

/**
 * The third pass: list scheduling into bundles, the longest remaining dependency chain first. A
 * slot is taken in every cycle that is the same modulo the interval, so that waves can overlap.
 */
final class Scheduler {
  private static final class Task {
    final Instruction instruction;
    final int latency;
    final List<Task> readers;
    final int chain;
    int awaited;
    int readyAt;

    Task(Instruction instruction, int latency, List<Task> readers) {
      this.instruction = instruction;
      this.latency = latency;
      this.readers = readers;
      int after = 0;
      for (Task reader : readers) {
        after = Math.max(after, reader.chain);
        reader.awaited++;
      }
      this.chain = latency + after;
    }
  }

  private final Reservations slots;
  private final Scoreboard scoreboard;
  private final List<Task> waiting = new ArrayList<>();

  private Scheduler(List<Instruction> instructions, PeModel pe, int interval) {
    this.slots = new Reservations(pe, interval);
    this.scoreboard = new Scoreboard(pe);
    Map<Register, List<Task>> readers = new HashMap<>();
    for (Instruction instruction : instructions.reversed()) {
      List<Task> users = readers.getOrDefault(instruction.target(), List.of());
      Task task = new Task(instruction, pe.latency(instruction), users);
      for (Register register : instruction.reads()) {
        readers.computeIfAbsent(register, _ -> new ArrayList<>()).add(task);
      }
      waiting.addFirst(task);
    }
  }

  /**
   * Chooses among the first {@code window} waiting instructions; fewer keep fewer values alive.
   * Fails only if an instruction of several beats finds no gap long enough.
   */
  static Optional<List<Bundle>> schedule(
      List<Instruction> instructions, PeModel pe, int interval, int window) {
    Scheduler scheduler = new Scheduler(instructions, pe, interval);
    List<Bundle> bundles = new ArrayList<>();
    int blocked = 0;
    for (int cycle = 0; !scheduler.waiting.isEmpty(); cycle++) {
      List<Task> ready = scheduler.ready(cycle, window);
      List<Instruction> chosen = scheduler.choose(ready, cycle);
      if (!chosen.isEmpty()) bundles.add(scheduler.issue(chosen, cycle));
      blocked = chosen.isEmpty() && !ready.isEmpty() ? blocked + 1 : 0;
      if (blocked > interval) return Optional.empty();
    }
    return Optional.of(bundles);
  }

  private List<Task> ready(int cycle, int window) {
    List<Task> ready = new ArrayList<>();
    for (Task task : waiting.subList(0, Math.min(window, waiting.size()))) {
      if (task.awaited == 0 && task.readyAt <= cycle) ready.add(task);
    }
    ready.sort(Comparator.comparingInt(task -> -task.chain));
    return ready;
  }

  private List<Instruction> choose(List<Task> ready, int cycle) {
    List<Instruction> chosen = new ArrayList<>();
    for (Task task : ready) {
      if (isWritten(task.instruction, chosen) || !slots.take(task.instruction, cycle)) continue;
      chosen.add(task.instruction);
      waiting.remove(task);
      for (Task reader : task.readers) {
        reader.awaited--;
        reader.readyAt = Math.max(reader.readyAt, cycle + task.latency);
      }
    }
    return List.copyOf(chosen);
  }

  private static boolean isWritten(Instruction instruction, List<Instruction> chosen) {
    for (Instruction other : chosen) {
      if (Objects.equals(other.target(), instruction.target())) return true;
    }
    return false;
  }

  /** A bundle needs a delay only if its operands would not hold it back until its cycle. */
  private Bundle issue(List<Instruction> instructions, int cycle) {
    Bundle bundle = new Bundle(0, instructions);
    if (scoreboard.earliest(bundle) < cycle) {
      bundle = new Bundle(cycle - scoreboard.next(), instructions);
    }
    scoreboard.issue(bundle);
    return bundle;
  }
}
