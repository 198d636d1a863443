package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Scoreboard;

/** The third pass: list scheduling into bundles, the longest remaining dependency chain first. */
final class Scheduler {
  private record Task(Instruction instruction, List<Register> reads, int chain) {}

  private final PeModel pe;
  private final Scoreboard scoreboard;
  private final List<Task> waiting = new ArrayList<>();
  private final Map<Register, Integer> writesToCome = new HashMap<>();

  private Scheduler(List<Instruction> instructions, PeModel pe) {
    this.pe = pe;
    this.scoreboard = new Scoreboard(pe);
    Map<Register, Integer> chainAfter = new HashMap<>();
    for (Instruction instruction : instructions.reversed()) {
      Register target = instruction.target();
      int after = target == null ? 0 : chainAfter.getOrDefault(target, 0);
      Task task =
          new Task(instruction, instruction.reads(), after + pe.pipe(instruction.unit()).latency());
      task.reads().forEach(register -> chainAfter.merge(register, task.chain(), Math::max));
      if (target != null) writesToCome.merge(target, 1, Integer::sum);
      waiting.addFirst(task);
    }
  }

  /** Chooses among the first {@code window} waiting instructions; fewer keep fewer values alive. */
  static List<Bundle> schedule(List<Instruction> instructions, PeModel pe, int window) {
    Scheduler scheduler = new Scheduler(instructions, pe);
    List<Bundle> bundles = new ArrayList<>();
    while (!scheduler.waiting.isEmpty()) {
      bundles.add(scheduler.next(window));
    }
    return bundles;
  }

  private Bundle next(int window) {
    List<Task> ready =
        waiting.stream()
            .limit(window)
            .filter(task -> task.reads().stream().noneMatch(writesToCome::containsKey))
            .sorted(Comparator.comparingInt(Task::chain).reversed())
            .toList();
    int cycle =
        ready.stream()
            .mapToInt(task -> scoreboard.earliest(task.instruction()))
            .min()
            .orElseThrow();
    List<Instruction> chosen = new ArrayList<>();
    for (Task task : ready) {
      Instruction instruction = task.instruction();
      if (scoreboard.earliest(instruction) > cycle || !fits(instruction, chosen)) continue;
      chosen.add(instruction);
      waiting.remove(task);
      if (instruction.target() != null) {
        writesToCome.computeIfPresent(
            instruction.target(), (_, left) -> left == 1 ? null : left - 1);
      }
    }
    Bundle bundle = new Bundle(List.copyOf(chosen));
    scoreboard.issue(bundle);
    return bundle;
  }

  private boolean fits(Instruction instruction, List<Instruction> chosen) {
    long taken = chosen.stream().filter(other -> other.unit() == instruction.unit()).count();
    return taken < pe.pipe(instruction.unit()).slots()
        && chosen.stream().noneMatch(other -> Objects.equals(other.target(), instruction.target()));
  }
}
