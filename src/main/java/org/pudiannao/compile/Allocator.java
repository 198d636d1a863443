package org.pudiannao.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.PeModel;

/**
 * The last pass: a real register for each value, from its first write to its last read. With no
 * jumps, one scan uses the fewest possible. Nothing is spilled.
 */
final class Allocator {
  /** Hands out unused registers first, so that a short program's listing reuses no name. */
  private static final class RegisterFile {
    private final Deque<Integer> released = new ArrayDeque<>();
    private final int size;
    private int used;

    RegisterFile(int size) {
      this.size = size;
    }

    int take() {
      return used < size || released.isEmpty() ? used++ : released.removeFirst();
    }
  }

  private final RegisterFile storage;
  private final RegisterFile predicates;
  private final Map<Register, Register> assigned = new HashMap<>();

  Allocator(List<Bundle> bundles, PeModel pe) {
    storage = new RegisterFile(pe.registers());
    predicates = new RegisterFile(pe.predicates());
    Map<Register, Integer> readsToCome = new HashMap<>();
    for (Bundle bundle : bundles) {
      for (Instruction instruction : bundle.instructions()) {
        instruction.reads().forEach(register -> readsToCome.merge(register, 1, Integer::sum));
      }
    }
    for (Bundle bundle : bundles) {
      for (Instruction instruction : bundle.instructions()) {
        for (Register register : instruction.reads()) {
          if (readsToCome.merge(register, -1, Integer::sum) == 0) {
            fileOf(register).released.add(realOf(register).index());
          }
        }
      }
      for (Instruction instruction : bundle.instructions()) {
        if (instruction.target() == null) continue;
        assigned.computeIfAbsent(
            instruction.target(),
            target -> new Register(target.isPredicate(), fileOf(target).take()));
      }
    }
  }

  /**
   * One more than the highest storage register assigned: above the PE's count only if it must be.
   */
  int registers() {
    return storage.used;
  }

  /** Likewise for predicate registers. */
  int predicates() {
    return predicates.used;
  }

  Register realOf(Register register) {
    return Objects.requireNonNull(assigned.get(register));
  }

  private RegisterFile fileOf(Register register) {
    return register.isPredicate() ? predicates : storage;
  }
}
