package org.pudiannao.lift;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** A static method's instructions by index, with their source lines and the extent of its loops. */
final class MethodBody {
  private final Class<?> owner;
  private final String file;
  private final MethodModel method;
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final Map<Label, Integer> labels = new HashMap<>();
  private final NavigableMap<Integer, Integer> loopEnds = new TreeMap<>();

  /** Reads the method from the class file of {@code type}, or of the superclass that has it. */
  static MethodBody read(Class<?> type, String name, String descriptor) {
    MethodBody body = find(type, name, descriptor);
    if (body.instructions.isEmpty() || body.method.flags().has(AccessFlag.SYNCHRONIZED)) {
      throw new Refusal(name + " is native or synchronized; call plain static methods only");
    }
    for (ExceptionCatch handler : body.method.code().orElseThrow().exceptionHandlers()) {
      throw new Refusal("this try or synchronized block needs jumps; test the condition with an if")
          .at(body.site(body.indexOf(handler.tryStart())));
    }
    return body;
  }

  /** Where a method starts, whether or not it can be lifted. */
  static Site start(Class<?> type, String name, String descriptor) {
    return find(type, name, descriptor).site(0);
  }

  private static MethodBody find(Class<?> type, String name, String descriptor) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (MethodModel method : parse(owner).methods()) {
        if (method.methodName().equalsString(name)
            && method.methodType().equalsString(descriptor)) {
          return new MethodBody(owner, method);
        }
      }
    }
    throw new Refusal("the class file of " + type.getName() + " lacks " + name + "; recompile it");
  }

  static boolean isInJdk(Class<?> type) {
    return type.getModule() == Object.class.getModule();
  }

  private static ClassModel parse(Class<?> type) {
    String resource = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream bytes = type.getResourceAsStream(resource)) {
      if (bytes == null) throw new IOException("its class loader does not serve it");
      return ClassFile.of().parse(bytes.readAllBytes());
    } catch (IOException e) {
      throw new Refusal("cannot read the class file of " + type.getName() + ": " + e.getMessage());
    }
  }

  private MethodBody(Class<?> owner, MethodModel method) {
    this.owner = owner;
    this.method = method;
    this.file =
        method
            .parent()
            .flatMap(model -> model.findAttribute(Attributes.sourceFile()))
            .map(source -> source.sourceFile().stringValue())
            .orElse(owner.getName());
    method.code().ifPresent(this::index);
  }

  private void index(CodeModel code) {
    int line = 0;
    for (CodeElement element : code) {
      switch (element) {
        case LineNumber number -> line = number.line();
        case LabelTarget target -> labels.put(target.label(), instructions.size());
        case Instruction instruction -> {
          if (instruction instanceof BranchInstruction jump && labels.containsKey(jump.target())) {
            loopEnds.put(indexOf(jump.target()), instructions.size());
          }
          instructions.add(instruction);
          lines.add(line);
        }
        default -> {}
      }
    }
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
    return new Site(owner, file, lines.isEmpty() ? 0 : lines.get(index));
  }

  int indexOf(Label label) {
    return Objects.requireNonNull(labels.get(label));
  }

  /** The last instruction of the loop that starts at {@code head}, inner loops included. */
  int loopEnd(int head, int jump) {
    int end = jump;
    for (Map.Entry<Integer, Integer> loop : loopEnds.tailMap(head).entrySet()) {
      if (loop.getKey() <= end) end = Math.max(end, loop.getValue());
    }
    return end;
  }
}
