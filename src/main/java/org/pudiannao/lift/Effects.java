package org.pudiannao.lift;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ConstantDesc;
import java.util.List;
import java.util.Locale;
import org.pudiannao.graph.Bounds;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;

/** What each instruction that is not a jump does to a frame. */
final class Effects {
  private final Lifter lifter;
  private final GraphBuilder graph;
  private final Surroundings surroundings;
  private final Class<?> owner;

  Effects(Lifter lifter, Class<?> owner) {
    this.lifter = lifter;
    this.graph = lifter.graph();
    this.surroundings = lifter.surroundings();
    this.owner = owner;
  }

  /** Tells kinds apart by opcode, since a first switch on types costs a cold start dearly. */
  void apply(Instruction instruction, Frame frame) {
    List<Value> slots = frame.slots();
    Opcode opcode = instruction.opcode();
    switch (opcode.kind()) {
      case CONSTANT -> frame.push(constant(((ConstantInstruction) instruction).constantValue()));
      case LOAD -> frame.push(slots.get(((LoadInstruction) instruction).slot()));
      case STORE -> {
        if (slots.getLast().isWide()) throw Refusal.doubleArithmetic();
        slots.set(((StoreInstruction) instruction).slot(), frame.pop());
      }
      case INCREMENT -> {
        IncrementInstruction step = (IncrementInstruction) instruction;
        Node sum = withConstant(Op.IADD, slots.get(step.slot()).node(), step.constant());
        slots.set(step.slot(), new Value.Lanes(sum));
      }
      case OPERATOR -> frame.push(operate(opcode, frame));
      case CONVERT -> frame.push(convert(opcode, frame.pop()));
      case ARRAY_LOAD -> frame.push(lookUp(frame));
      case INVOKE -> slots.addAll(call((InvokeInstruction) instruction, frame));
      default -> {
        switch (opcode) {
          case NOP -> {}
          case POP -> frame.pop();
          case DUP -> frame.push(slots.getLast());
          case CHECKCAST -> cast((TypeCheckInstruction) instruction, slots.getLast().known());
          case GETSTATIC -> frame.push(field((FieldInstruction) instruction, lifter.function()));
          case GETFIELD -> frame.push(field((FieldInstruction) instruction, frame.pop().known()));
          default -> throw new Refusal(whyNot(instruction));
        }
      }
    }
  }

  private void cast(TypeCheckInstruction cast, Value.Known object) {
    Class<?> type = ClassFiles.load(cast.type().asInternalName(), owner);
    if (!type.isAssignableFrom(surroundings.classOf(object))) {
      throw new Refusal(object.name + " is no " + type.getSimpleName() + ", so this cast fails");
    }
  }

  private Value field(FieldInstruction field, Value.Known holder) {
    Class<?> type = ClassFiles.load(field.owner().asInternalName(), owner);
    return surroundings.field(type, field.name().stringValue(), holder);
  }

  private List<Value> call(InvokeInstruction call, Frame frame) {
    Class<?> type = ClassFiles.load(call.owner().asInternalName(), owner);
    String name = call.name().stringValue();
    String descriptor = call.type().stringValue();
    boolean isStatic = call.opcode() == Opcode.INVOKESTATIC;
    List<Value> arguments = frame.pop(call.typeSymbol().parameterCount() + (isStatic ? 0 : 1));
    return isStatic || call.opcode() == Opcode.INVOKESPECIAL
        ? lifter.call(type, name, descriptor, frame.path(), arguments)
        : lifter.callVirtual(type, name, descriptor, frame.path(), arguments);
  }

  private static String whyNot(Instruction instruction) {
    return switch (instruction) {
      case NewObjectInstruction _,
          NewPrimitiveArrayInstruction _,
          NewReferenceArrayInstruction _,
          NewMultiArrayInstruction _ ->
          "this allocates (new, throw or varargs), and lanes have no heap;"
              + " keep tables in static final fields, and return NaN for bad input";
      case ArrayStoreInstruction _ -> "this writes to an array; a kernel only returns a value";
      case FieldInstruction field ->
          "this writes to the field " + field.name() + "; a kernel only returns a value";
      default -> {
        if (instruction.opcode().kind() == Opcode.Kind.STACK) {
          yield "this updates an array, a field, a long or a double; a kernel only returns a value";
        }
        String name = instruction.opcode().name().toLowerCase(Locale.ROOT);
        yield "this works on objects (" + name + "); use only float, int and boolean";
      }
    };
  }

  private Value constant(ConstantDesc constant) {
    if (constant instanceof Integer value) return new Value.Lanes(graph.constant(value.intValue()));
    if (constant instanceof Float value) return new Value.Lanes(graph.constant(value.floatValue()));
    if (constant instanceof Double value) return new Value.WideConstant(value);
    if (constant instanceof Long) throw Refusal.doubleArithmetic();
    throw new Refusal("this constant is an object; use only float, int and boolean");
  }

  private Value operate(Opcode opcode, Frame frame) {
    if (opcode == Opcode.ARRAYLENGTH) {
      return new Value.Lanes(graph.constant(surroundings.length(frame.pop().known())));
    }
    Node b = frame.pop().node();
    if (opcode == Opcode.FNEG) return new Value.Lanes(graph.apply(Op.FNEG, b));
    if (opcode == Opcode.INEG) return new Value.Lanes(graph.apply(Op.ISUB, graph.constant(0), b));
    Node a = frame.pop().node();
    if (opcode == Opcode.FCMPL || opcode == Opcode.FCMPG) {
      return new Value.Ordering(a, b, opcode == Opcode.FCMPG);
    }
    Op op = binary(opcode);
    if (op == Op.IDIV || op == Op.IREM) lifter.fault(frame.pathAnd(withConstant(Op.IEQ, b, 0)));
    return new Value.Lanes(graph.apply(op, a, b));
  }

  private static Op binary(Opcode opcode) {
    return switch (opcode) {
      case FADD, FSUB, FMUL, FDIV, FREM, IADD, ISUB, IMUL, IDIV, IREM -> Op.valueOf(opcode.name());
      case IAND -> Op.AND;
      case IOR -> Op.OR;
      case IXOR -> Op.XOR;
      case ISHL -> Op.SHL;
      case ISHR -> Op.SHR;
      case IUSHR -> Op.USHR;
      default -> throw Refusal.doubleArithmetic();
    };
  }

  private Value convert(Opcode opcode, Value value) {
    if (opcode == Opcode.F2D) return new Value.Wide(value.node(), true);
    if (opcode == Opcode.D2F && value instanceof Value.Wide wide) {
      return new Value.Lanes(wide.narrowed());
    }
    if (opcode == Opcode.D2F && value instanceof Value.WideConstant(double constant)) {
      return new Value.Lanes(graph.constant((float) constant));
    }
    Node node = value.node();
    if (opcode == Opcode.I2L) return new Value.WideInt(node);
    if (opcode == Opcode.I2D && surroundings.decide(node).isConstant()) {
      return new Value.WideConstant(surroundings.decide(node).bits());
    }
    return new Value.Lanes(
        switch (opcode) {
          case I2F -> graph.apply(Op.I2F, node);
          case F2I -> graph.apply(Op.F2I, node);
          case I2B -> withConstant(Op.SHR, withConstant(Op.SHL, node, 24), 24);
          case I2S -> withConstant(Op.SHR, withConstant(Op.SHL, node, 16), 16);
          case I2C -> withConstant(Op.AND, node, 0xffff);
          default -> throw Refusal.doubleArithmetic();
        });
  }

  private Value lookUp(Frame frame) {
    Node index = frame.pop().node();
    Value.Known array = frame.pop().known();
    Value entry = surroundings.entry(array, index);
    if (entry != null) return entry;
    Table table = surroundings.table(array);
    if (!Bounds.of(index).within(0, table.length() - 1)) {
      Node above = graph.apply(Op.ILT, graph.constant(table.length() - 1), index);
      lifter.fault(frame.pathAnd(graph.or(withConstant(Op.ILT, index, 0), above)));
    }
    return new Value.Lanes(graph.lookup(table, index));
  }

  private Node withConstant(Op op, Node node, int constant) {
    return graph.apply(op, node, graph.constant(constant));
  }
}
