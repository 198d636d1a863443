package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;

/** The second pass: puts all of a register's writes before its reads, and otherwise keeps order. */
final class Sequencer {
  private Sequencer() {}

  static List<Instruction> sequence(List<Instruction> instructions) {
    Map<Register, List<Integer>> readers = new HashMap<>();
    Map<Register, Integer> writes = new HashMap<>();
    for (Instruction instruction : instructions) {
      if (instruction.target() != null) writes.merge(instruction.target(), 1, Integer::sum);
    }
    int[] awaited = new int[instructions.size()];
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < awaited.length; i++) {
      for (Register register : instructions.get(i).reads()) {
        readers.computeIfAbsent(register, _ -> new ArrayList<>()).add(i);
        awaited[i] += writes.getOrDefault(register, 0);
      }
      if (awaited[i] == 0) ready.add(i);
    }
    List<Instruction> sequence = new ArrayList<>();
    while (!ready.isEmpty()) {
      sequence.add(instructions.get(ready.remove()));
      for (int reader : readers.getOrDefault(sequence.getLast().target(), List.of())) {
        if (--awaited[reader] == 0) ready.add(reader);
      }
    }
    if (sequence.size() < awaited.length)
      throw new IllegalStateException("the program has a cycle");
    return sequence;
  }
}
