package org.pudiannao.chip;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.isa.Action;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Guard;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.Scoreboard;
import org.pudiannao.numeric.Format;

/** The PE array's specification: every bundle, in every PE, one at a time. */
final class Interpreter implements PeArray {
  private final Executable executable;
  private final MemoryMap map;
  private final int peCount;

  // Each indexed by register, slot or source, then by PE.
  private final int[][] storage;
  private final int[][] predicates;
  private final int[][] results;
  private final int[][] immediates;

  Interpreter(Executable executable, MemoryMap map, int peCount) {
    this.executable = executable;
    this.map = map;
    this.peCount = peCount;
    this.storage = new int[executable.pe().registers()][peCount];
    this.predicates = new int[executable.pe().predicates()][peCount];
    this.results = new int[executable.pe().slots()][peCount];
    this.immediates = new int[3][peCount];
  }

  @Override
  public void run(Tile tile, Activity activity) {
    for (int at = 0; at < tile.length(); at += peCount) {
      Wave wave = new Wave(tile, at, Math.min(peCount, tile.length() - at));
      for (int[] register : storage) Arrays.fill(register, 0);
      for (int[] register : predicates) Arrays.fill(register, 0);
      Scoreboard scoreboard = new Scoreboard(executable.pe());
      for (Bundle bundle : executable.program().bundles()) {
        scoreboard.issue(bundle);
        List<Instruction> instructions = bundle.instructions();
        for (int slot = 0; slot < instructions.size(); slot++) {
          activity.enabledLanes += execute(instructions.get(slot), wave, results[slot]);
        }
        for (int slot = 0; slot < instructions.size(); slot++) {
          Register target = instructions.get(slot).target();
          if (target != null) System.arraycopy(results[slot], 0, file(target), 0, wave.width());
        }
        activity.bundles++;
        activity.instructions += instructions.size();
      }
      activity.cycles += scoreboard.drained();
    }
  }

  /** The {@code width} elements from a tile's element {@code at}. */
  private record Wave(Tile tile, int at, int width) {}

  /** Puts the target's next value in {@code result}, and gives the number of PEs enabled. */
  private int execute(Instruction instruction, Wave wave, int[] result) {
    Guard guard = instruction.guard();
    Register target = instruction.target();
    IntUnaryOperator inPe = meaning(instruction, wave);
    int enabled = 0;
    for (int pe = 0; pe < wave.width(); pe++) {
      if (guard == null || (file(guard.predicate())[pe] != 0) != guard.negated()) {
        result[pe] = inPe.applyAsInt(pe);
        enabled++;
      } else {
        result[pe] = target == null || target.isPredicate() ? 0 : file(target)[pe];
      }
    }
    return enabled;
  }

  /** What the instruction does in an enabled PE. */
  private IntUnaryOperator meaning(Instruction instruction, Wave wave) {
    int[] a = source(instruction, 0);
    int[] b = source(instruction, 1);
    int[] c = source(instruction, 2);
    int half = wave.tile().half();
    return switch (instruction.action()) {
      case Action.Compute(Op op) -> pe -> op.apply(a[pe], b[pe], c[pe]);
      case Action.Move _ -> pe -> a[pe];
      case Action.Lookup(Table table) -> pe -> lookUp(table, a[pe]);
      case Action.Load(int input) -> pe -> load(map.inputAt(half, input), wave.at() + pe);
      case Action.Store _ -> pe -> store(map.outputAt(half), wave.at() + pe, a[pe]);
      case Action.Trap _ ->
          pe -> {
            throw new IllegalArgumentException(
                "element "
                    + (wave.tile().first() + wave.at() + pe)
                    + " makes the kernel index outside a table or divide an int by zero");
          };
    };
  }

  private int[] source(Instruction instruction, int index) {
    if (index >= instruction.sources().size()) return immediates[index];
    Operand source = instruction.sources().get(index);
    return switch (source) {
      case Register register -> file(register);
      case Immediate immediate -> {
        Arrays.fill(immediates[index], immediate.bits());
        yield immediates[index];
      }
    };
  }

  private int[] file(Register register) {
    return (register.isPredicate() ? predicates : storage)[register.index()];
  }

  private int lookUp(Table table, int index) {
    int entry = table.wrap(index);
    if (entry >= table.length()) return 0;
    return map.hot()
        .memory()
        .get(JAVA_INT, executable.addressOf(table) + (long) entry * Integer.BYTES);
  }

  private int load(int tile, int element) {
    MemorySegment cold = map.cold().memory();
    Format format = map.format();
    long address = tile + (long) element * format.bytes();
    return format == Format.F32
        ? cold.get(JAVA_INT, address)
        : Float.floatToRawIntBits(format.widen(cold.get(JAVA_SHORT, address)));
  }

  private int store(int tile, int element, int bits) {
    MemorySegment output = map.output().memory();
    Format format = map.format();
    long address = tile + (long) element * format.bytes();
    if (format == Format.F32) output.set(JAVA_INT, address, bits);
    else output.set(JAVA_SHORT, address, format.narrow(Float.intBitsToFloat(bits)));
    return bits;
  }
}
