package org.pudiannao.lift;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.reflect.Array;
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
  private final Class<?> owner;

  Effects(Lifter lifter, Class<?> owner) {
    this.lifter = lifter;
    this.graph = lifter.graph();
    this.owner = owner;
  }

  void apply(Instruction instruction, Frame frame) {
    List<Value> slots = frame.slots();
    switch (instruction) {
      case ConstantInstruction constant -> frame.push(constant(constant));
      case LoadInstruction load -> frame.push(slots.get(load.slot()));
      case StoreInstruction store -> {
        if (store.typeKind().slotSize() == 2) throw Refusal.doubleArithmetic();
        slots.set(store.slot(), frame.pop());
      }
      case IncrementInstruction step -> {
        Node sum = withConstant(Op.IADD, slots.get(step.slot()).node(), step.constant());
        slots.set(step.slot(), new Value.Lanes(sum));
      }
      case OperatorInstruction operator -> frame.push(operate(operator.opcode(), frame));
      case ConvertInstruction convert -> frame.push(convert(convert.opcode(), frame.pop()));
      case ArrayLoadInstruction _ -> frame.push(lookUp(frame));
      case FieldInstruction field when field.opcode() == Opcode.GETSTATIC -> {
        Class<?> type = Lifter.load(field.owner().asInternalName(), owner);
        frame.push(lifter.constants().field(type, field.name().stringValue()));
      }
      case InvokeInstruction call when call.opcode() == Opcode.INVOKESTATIC -> {
        Class<?> type = Lifter.load(call.owner().asInternalName(), owner);
        List<Value> arguments = frame.pop(call.typeSymbol().parameterCount());
        slots.addAll(
            lifter.call(
                type, call.name().stringValue(), call.typeSymbol(), frame.path(), arguments));
      }
      default -> {
        switch (instruction.opcode()) {
          case NOP -> {}
          case POP -> frame.pop();
          case DUP -> frame.push(slots.getLast());
          default -> throw new Refusal(whyNot(instruction));
        }
      }
    }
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
          "this uses the field "
              + field.name().stringValue()
              + ", and a kernel only reads static final ones; copy it to a local variable first";
      case InvokeInstruction call ->
          "this calls " + call.name().stringValue() + " on an object; call static methods only";
      default -> {
        if (instruction.opcode() == Opcode.DUP2 || instruction.opcode() == Opcode.DUP_X2) {
          yield "this updates an array, a long or a double; a kernel only returns a value";
        }
        String name = instruction.opcode().name().toLowerCase(Locale.ROOT);
        yield "this works on objects (" + name + "); use only float, int and boolean";
      }
    };
  }

  private Value constant(ConstantInstruction instruction) {
    return switch (instruction.constantValue()) {
      case Integer value -> new Value.Lanes(graph.constant(value.intValue()));
      case Float value -> new Value.Lanes(graph.constant(value.floatValue()));
      case Double value -> new Value.WideConstant(value);
      case Long _ -> throw Refusal.doubleArithmetic();
      default -> throw new Refusal("this constant is an object; use only float, int and boolean");
    };
  }

  private Value operate(Opcode opcode, Frame frame) {
    if (opcode == Opcode.ARRAYLENGTH) {
      return new Value.Lanes(graph.constant(Array.getLength(array(frame.pop()).array())));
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
    if (opcode == Opcode.I2D && node.isConstant()) return new Value.WideConstant(node.bits());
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
    Value.Array array = array(frame.pop());
    if (array.array() instanceof Object[]) return lifter.constants().row(array, index);
    Table table = lifter.constants().table(array);
    if (!Bounds.of(index).within(0, table.length() - 1)) {
      Node above = graph.apply(Op.ILT, graph.constant(table.length() - 1), index);
      lifter.fault(frame.pathAnd(graph.or(withConstant(Op.ILT, index, 0), above)));
    }
    return new Value.Lanes(graph.lookup(table, index));
  }

  private static Value.Array array(Value value) {
    if (value instanceof Value.Array array) return array;
    throw new Refusal("which table this is depends on the input; look up each in its own branch");
  }

  private Node withConstant(Op op, Node node, int constant) {
    return graph.apply(op, node, graph.constant(constant));
  }
}
