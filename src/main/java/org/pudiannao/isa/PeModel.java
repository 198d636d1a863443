package org.pudiannao.isa;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Register;

/** What a compiler must know of a PE. Every unit is pipelined. */
public record PeModel(
    int registers, int predicates, Map<Unit, Pipe> pipes, int hopLatency, int outputPorts) {
  /** A unit's slots in a bundle, and the cycles until its result can be read. */
  public record Pipe(int slots, int latency) {}

  public int slots(Unit unit) {
    return unit == Unit.VECTOR ? 1 : pipe(unit).slots();
  }

  /** The slots for instructions on registers. */
  public int slots() {
    return pipes.values().stream().mapToInt(Pipe::slots).sum();
  }

  /** The cycles from its issue until its result can be read. */
  public int latency(Instruction instruction) {
    if (instruction.opcode().isExchange()) return instruction.hops() * hopLatency;
    int own = pipe(instruction.opcode().unit).latency();
    if (!instruction.vector()) return own;
    return own + 2 * pipe(Unit.MEMORY).latency() + beats(instruction) - 1;
  }

  /** The cycles for which it holds its slot: a SIMD one waits for the buffers' ports. */
  public int beats(Instruction instruction) {
    if (!instruction.vector()) return 1;
    List<Register> reads = instruction.reads().stream().distinct().toList();
    int cold = (int) reads.stream().filter(vector -> vector.bank() == Bank.INPUT).count();
    int output = reads.size() - cold + (instruction.target() == null ? 0 : 1);
    int hot = 1;
    if (instruction.opcode() == Opcode.INTERPOLATE) {
      int starts = ((Entries) instruction.sources().getFirst()).table().length();
      int search = Integer.SIZE - Integer.numberOfLeadingZeros(starts - 1);
      hot = search + 2;
    }
    return Math.max(Math.max(cold, hot), Math.ceilDiv(output, outputPorts));
  }

  private Pipe pipe(Unit unit) {
    return Objects.requireNonNull(pipes.get(unit));
  }
}
