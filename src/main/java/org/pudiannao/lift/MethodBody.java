package org.pudiannao.lift;

import java.lang.classfile.Attributes;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LineNumber;
import java.lang.constant.ClassDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** A method's instructions by index, with their source lines and the extent of its loops. */
final class MethodBody {
  private final Class<?> owner;
  private final MethodModel method;
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final Map<Label, Integer> labels = new HashMap<>();

  /** The instructions that jump back, by the one they jump to. */
  private final NavigableMap<Integer, List<Integer>> loops = new TreeMap<>();

  MethodBody(Class<?> owner, MethodModel method) {
    this.owner = owner;
    this.method = method;
    if (method.code().isEmpty()) return;
    int line = 0;
    for (CodeElement element : method.code().orElseThrow()) {
      if (element instanceof LineNumber number) {
        line = number.line();
      } else if (element instanceof LabelTarget target) {
        labels.put(target.label(), instructions.size());
      } else if (element instanceof Instruction instruction) {
        if (instruction instanceof BranchInstruction jump && labels.containsKey(jump.target())) {
          loops.computeIfAbsent(indexOf(jump.target()), _ -> new ArrayList<>()).add(lines.size());
        }
        instructions.add(instruction);
        lines.add(line);
      }
    }
  }

  void checkLiftable() {
    if (instructions.isEmpty() || has(AccessFlag.SYNCHRONIZED)) {
      throw new Refusal(
          method.methodName() + " is native or synchronized; call plain methods only");
    }
    for (ClassDesc parameter : method.methodTypeSymbol().parameterList()) {
      if (TypeKind.from(parameter).slotSize() == 2) throw Refusal.doubleArithmetic();
    }
    for (ExceptionCatch handler : method.code().orElseThrow().exceptionHandlers()) {
      throw new Refusal("this try or synchronized block needs jumps; test the condition with an if")
          .at(site(indexOf(handler.tryStart())));
    }
  }

  boolean has(AccessFlag flag) {
    return method.flags().has(flag);
  }

  Class<?> owner() {
    return owner;
  }

  int locals() {
    return method.findAttribute(Attributes.code()).orElseThrow().maxLocals();
  }

  Instruction instruction(int index) {
    return instructions.get(index);
  }

  Site site(int index) {
    Optional<SourceFileAttribute> source =
        method.parent().orElseThrow().findAttribute(Attributes.sourceFile());
    String file = source.isPresent() ? source.get().sourceFile().stringValue() : owner.getName();
    return new Site(owner, file, lines.isEmpty() ? 0 : lines.get(index));
  }

  int indexOf(Label label) {
    return Objects.requireNonNull(labels.get(label));
  }

  /**
   * Whether several jumps go back to one instruction. They may be {@code continue}s, or close a
   * loop that is the first code of another; the bytecode does not say which.
   */
  boolean hasSharedHead() {
    for (List<Integer> jumps : loops.values()) {
      if (jumps.size() > 1) return true;
    }
    return false;
  }

  /**
   * The last instruction of the loop that {@code jump} takes back to {@code head}, inner loops
   * included. If {@code nested}, later jumps to that head belong to loops around it.
   */
  int loopEnd(int head, int jump, boolean nested) {
    int end = jump;
    for (Map.Entry<Integer, List<Integer>> loop : loops.tailMap(head).entrySet()) {
      if (loop.getKey() > end) break;
      List<Integer> jumps = loop.getValue();
      end =
          Math.max(end, nested && loop.getKey() == head ? innerEnd(head, jumps) : jumps.getLast());
    }
    return end;
  }

  /** The jump that a test at the head leaves by, or else the first that is a test itself. */
  private int innerEnd(int head, List<Integer> jumps) {
    for (int i = head; i <= jumps.getLast(); i++) {
      if (!(instructions.get(i) instanceof BranchInstruction jump)) continue;
      int target = indexOf(jump.target());
      if (target > i && jumps.contains(target - 1) && target - 1 != jumps.getLast()) {
        return target - 1;
      }
      if (target == head && jump.opcode() != Opcode.GOTO) return i;
    }
    return head;
  }

  @Override
  public String toString() {
    return owner.getSimpleName() + "." + method.methodName();
  }
}
