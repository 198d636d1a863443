package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.pudiannao.chip.Watcher.Wave;
import org.pudiannao.graph.Table;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Grid;
import org.pudiannao.isa.Guard;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Opcode;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.Verifier;

/**
 * The specification: tiles pass through the buffers, and every bundle runs in every PE, one at a
 * time. Waves that overlap share no register, so here they take turns.
 */
final class Interpreter {
  private final Executable executable;
  private final MemoryMap map;
  private final Buffers buffers;
  private final List<Watcher> watchers;
  private final Storage storage;
  private final Grid grid;

  // Each indexed by slot, then by PE.
  private final int[][] results;
  private final boolean[][] enabled;

  private int half;
  private long enabledLanes;

  Interpreter(Executable executable, MemoryMap map, Buffers buffers, List<Watcher> watchers) {
    this.executable = executable;
    this.map = map;
    this.buffers = buffers;
    this.watchers = watchers;
    this.storage = new Storage(executable, map, buffers);
    this.grid = executable.program().grid();
    this.results = new int[executable.pe().slots() + 1][map.plan().waveElements()];
    this.enabled = new boolean[results.length][map.plan().waveElements()];
  }

  long enabledLanes() {
    return enabledLanes;
  }

  /** Computes all of {@code out}, whose first element is number {@code first} of the run. */
  void run(List<MemorySegment> inputs, MemorySegment out, long first) {
    for (int i = 0; i < executable.tables.size(); i++) {
      Table table = executable.tables.get(i);
      MemorySegment entries = MemorySegment.ofArray(table.first(table.length()));
      buffers.hot().asSlice(executable.addressOf(i)).copyFrom(entries);
    }
    int size = map.format().bytes();
    int tileBytes = map.plan().tileElements() * size;
    for (long at = 0; at < out.byteSize(); at += tileBytes, half = 1 - half) {
      long bytes = Math.min(tileBytes, out.byteSize() - at);
      for (int i = 0; i < inputs.size(); i++) {
        MemorySegment.copy(inputs.get(i), at, buffers.cold(), map.inputAt(half, i), bytes);
      }
      MemorySegment tile = buffers.output().asSlice(map.outputAt(half), bytes).fill((byte) 0);
      tile(first + at / size, (int) (bytes / size));
      out.asSlice(at).copyFrom(tile);
    }
  }

  private void tile(long first, int length) {
    int width = map.plan().waveElements();
    List<Bundle> bundles = executable.program().bundles();
    for (int at = 0; at < length; at += width) {
      Wave wave = new Wave(first + at, Math.min(width, length - at));
      storage.start(half, at);
      for (int number = 0; number < bundles.size(); number++) {
        List<Instruction> slots = bundles.get(number).instructions();
        for (int slot = 0; slot < slots.size(); slot++) {
          execute(slots.get(slot), wave, slot);
          for (Watcher watcher : watchers) {
            watcher.executed(wave, number, slots.get(slot), enabled[slot], results[slot]);
          }
        }
        for (int slot = 0; slot < slots.size(); slot++) commit(slots.get(slot), wave, slot);
      }
      for (Watcher watcher : watchers) watcher.finished(wave);
    }
  }

  private void execute(Instruction instruction, Wave wave, int slot) {
    Guard guard = instruction.guard();
    boolean exchange = instruction.opcode().isExchange();
    for (int pe = 0; pe < wave.width(); pe++) {
      boolean on = guard == null || (storage.read(guard.predicate(), pe) != 0) != guard.negated();
      // Every PE sends, whatever its guard.
      if (exchange) read(instruction, 0, wave, pe);
      enabled[slot][pe] = on;
      results[slot][pe] = on ? result(instruction, wave, pe) : 0;
      if (on) enabledLanes++;
    }
  }

  private void commit(Instruction instruction, Wave wave, int slot) {
    Register target = instruction.target();
    for (int pe = 0; target != null && pe < wave.width(); pe++) {
      if (enabled[slot][pe] || target.isPredicate()) storage.write(target, pe, results[slot][pe]);
    }
  }

  private int result(Instruction instruction, Wave wave, int pe) {
    return switch (instruction.opcode()) {
      case ROW -> grid.row(pe);
      case COLUMN -> grid.column(pe);
      case SEL -> read(instruction, read(instruction, 0, wave, pe) != 0 ? 1 : 2, wave, pe);
      case NORTH, SOUTH, WEST, EAST -> exchange(instruction, wave, pe);
      default -> {
        int a = read(instruction, 0, wave, pe);
        int b = read(instruction, 1, wave, pe);
        if (instruction.canFail() && instruction.failure(storage, a, b) != 0) {
          throw failure(instruction, wave.first() + pe, a, b);
        }
        yield instruction.result(storage, a, b, read(instruction, 2, wave, pe));
      }
    };
  }

  /** A PE with no element, in the last wave, is no neighbour. */
  private int exchange(Instruction instruction, Wave wave, int pe) {
    int otherwise = read(instruction, 1, wave, pe);
    int down = instruction.opcode().down() * instruction.hops();
    int right = instruction.opcode().right() * instruction.hops();
    int row = grid.row(pe) + down;
    int column = grid.column(pe) + right;
    int neighbour = pe + down * grid.columns() + right;
    boolean inside = row >= 0 && row < grid.rows() && column >= 0 && column < grid.columns();
    return inside && neighbour < wave.width() ? read(instruction, 0, wave, neighbour) : otherwise;
  }

  private int read(Instruction instruction, int source, Wave wave, int pe) {
    if (source >= instruction.sources().size()) return 0;
    Operand operand = instruction.sources().get(source);
    if (storage.holds(operand, pe)) return storage.read(operand, pe);
    String problem = " reads " + operand + " before it is written: a guard disabled every write";
    throw executable.source.error(instruction, operand, "element " + (wave.first() + pe) + problem);
  }

  private IllegalArgumentException failure(Instruction instruction, long element, int a, int b) {
    String problem = " makes the kernel index outside a table or divide an int by zero";
    if (executable.source.isText()) problem = " trapped";
    if (instruction.opcode() == Opcode.LOOKUP) {
      problem = ": " + Verifier.outside(executable.tables.get(a), b);
    }
    return executable.source.error(instruction, null, "element " + element + problem);
  }
}
