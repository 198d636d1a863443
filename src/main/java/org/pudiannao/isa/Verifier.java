package org.pudiannao.isa;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/** The faults that show without running a program. */
public final class Verifier {
  private final Program program;
  private final Source source;
  private final Set<Register> written = new HashSet<>();

  private Verifier(Program program, Source source) {
    this.program = program;
    this.source = source;
  }

  /** Those that it would have on any chip. */
  static void verify(Program program, Source source) {
    Verifier verifier = new Verifier(program, source);
    program.bundles().forEach(verifier::check);
  }

  /** Those that it has on this PE. */
  public static void verify(Program program, Source source, PeModel pe) {
    for (Bundle bundle : program.bundles()) {
      Map<Unit, Integer> taken = new EnumMap<>(Unit.class);
      for (Instruction instruction : bundle.instructions()) {
        Unit unit = instruction.unit();
        if (taken.merge(unit, 1, Integer::sum) > pe.slots(unit)) {
          String slots = pe.slots(unit) + " " + unit + (pe.slots(unit) == 1 ? " slot" : " slots");
          String message = "slot conflict: a bundle has " + slots + "; move this to another";
          throw source.error(instruction, null, message);
        }
        Register target = instruction.target();
        if (target == null || instruction.vector()) continue;
        int count = target.isPredicate() ? pe.predicates() : pe.registers();
        if (target.index() >= count) {
          String kind = target.isPredicate() ? " predicates" : " registers";
          throw source.error(
              instruction, target, "there is no " + target + ": a PE has " + count + kind);
        }
      }
    }
  }

  private void check(Bundle bundle) {
    Set<Register> targets = new HashSet<>();
    for (Instruction instruction : bundle.instructions()) {
      instruction.registers().forEach(register -> checkInBuffer(instruction, register));
      for (Register register : instruction.reads()) {
        if (register.bank() != Bank.INPUT && !written.contains(register)) {
          String hint = targets.contains(register) ? "; a bundle reads before it writes" : "";
          throw source.error(
              instruction, register, register + " is read before it is written" + hint);
        }
      }
      Register target = instruction.target();
      if (target != null && !targets.add(target)) {
        throw source.error(instruction, target, target + " is written twice in this bundle");
      }
      if (instruction.opcode().isExchange()) checkExchange(instruction);
      if (instruction.opcode() == Opcode.LOOKUP) checkIndex(instruction);
      if (instruction.opcode() == Opcode.INTERPOLATE) checkSegments(instruction);
    }
    written.addAll(targets);
  }

  private void checkInBuffer(Instruction instruction, Register vector) {
    if (vector.bank() == Bank.INPUT && vector.index() >= program.inputs()) {
      String message = " is outside ColdBuf's inputs: .inputs is " + program.inputs();
      throw source.error(instruction, vector, vector + message);
    }
    if (vector.bank() == Bank.TEMPORARY && vector.index() >= program.temps()) {
      String message = " is outside the room reserved in OutputBuf: .temps is " + program.temps();
      throw source.error(instruction, vector, vector + message);
    }
  }

  private void checkExchange(Instruction instruction) {
    Grid grid = program.grid();
    if (instruction.hops() >= (instruction.opcode().down() == 0 ? grid.columns() : grid.rows())) {
      String message = "no PE of a " + grid + " grid has a neighbour that far; enlarge .grid";
      throw source.error(instruction, instruction.sources().getLast(), message);
    }
  }

  private void checkIndex(Instruction instruction) {
    Table table = table(instruction, 0);
    if (instruction.sources().get(1) instanceof Immediate index
        && Integer.compareUnsigned(index.bits(), table.length()) >= 0) {
      throw source.error(instruction, index, outside(table, index.bits()));
    }
  }

  public static String outside(Table table, int index) {
    return "index " + index + " is outside " + table.name() + ", of length " + table.length();
  }

  private void checkSegments(Instruction instruction) {
    Table starts = table(instruction, 0);
    Table lines = table(instruction, 1);
    String problem = problem(starts, lines);
    if (problem != null) throw source.error(instruction, instruction.sources().getFirst(), problem);
  }

  private static @Nullable String problem(Table starts, Table lines) {
    if (starts.type() != Type.FLOAT || lines.type() != Type.FLOAT) return "both tables need floats";
    if (lines.length() != 2 * starts.length()) {
      return lines.name() + " needs a slope and an intercept for each entry of " + starts.name();
    }
    for (int i = 1; i < starts.length(); i++) {
      boolean rises = Float.intBitsToFloat(starts.get(i - 1)) < Float.intBitsToFloat(starts.get(i));
      if (!rises) return starts.name() + " must rise, and its entry " + i + " does not";
    }
    return null;
  }

  private static Table table(Instruction instruction, int source) {
    return ((Entries) instruction.sources().get(source)).table();
  }
}
