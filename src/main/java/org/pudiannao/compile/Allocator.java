package org.pudiannao.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;

/**
 * The last pass: a real register or temporary vector for each value, from its first write to its
 * last read. With no jumps, one scan uses the fewest possible. Nothing is spilled.
 */
final class Allocator {
  private static final class Pool {
    private final Deque<Integer> released = new ArrayDeque<>();
    private final int fresh;
    private int used;

    Pool(int fresh) {
      this.fresh = fresh;
    }

    int take() {
      return used < fresh || released.isEmpty() ? used++ : released.removeFirst();
    }
  }

  private final Map<Bank, Pool> pools = new EnumMap<>(Bank.class);
  private final Map<Register, Register> assigned = new HashMap<>();

  /** Reuses no predicate's name, for a clearer listing, until it has given out {@code fresh}. */
  Allocator(List<Bundle> bundles, int fresh) {
    pools.put(Bank.STORAGE, new Pool(0));
    pools.put(Bank.TEMPORARY, new Pool(0));
    pools.put(Bank.PREDICATE, new Pool(fresh));
    Map<Register, Integer> readsToCome = new HashMap<>();
    for (Bundle bundle : bundles) {
      for (Instruction instruction : bundle.instructions()) {
        instruction.reads().forEach(register -> readsToCome.merge(register, 1, Integer::sum));
      }
    }
    for (Bundle bundle : bundles) {
      for (Instruction instruction : bundle.instructions()) {
        for (Register register : instruction.reads()) {
          Pool pool = pools.get(register.bank());
          if (pool != null && readsToCome.merge(register, -1, Integer::sum) == 0) {
            pool.released.add(realOf(register).index());
          }
        }
      }
      for (Instruction instruction : bundle.instructions()) {
        Register target = instruction.target();
        Pool pool = target == null ? null : pools.get(target.bank());
        if (target == null || pool == null) continue;
        assigned.computeIfAbsent(target, _ -> new Register(target.bank(), pool.take()));
      }
    }
  }

  /** One more than the highest that it assigned in the bank. */
  int used(Bank bank) {
    Pool pool = pools.get(bank);
    return pool == null ? 0 : pool.used;
  }

  Register realOf(Register register) {
    return assigned.getOrDefault(register, register);
  }
}
