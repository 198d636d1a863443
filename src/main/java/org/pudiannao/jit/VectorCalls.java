package org.pudiannao.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.graph.Type;

/** Writes single calls to the Vector API, for one species width. Operands are on the stack. */
record VectorCalls(CodeBuilder code, int lanes, List<Object> classData) {
  /** The class whose instances hold {@code type} in each lane. */
  static Class<?> holder(Type type) {
    return switch (type) {
      case FLOAT -> FloatVector.class;
      case INT -> IntVector.class;
      case PREDICATE -> VectorMask.class;
    };
  }

  static ClassDesc describe(Class<?> type) {
    return type.describeConstable().orElseThrow();
  }

  void species(Type type) {
    field(holder(type), lanes <= 16 ? "SPECIES_" + lanes * Float.SIZE : "SPECIES_MAX");
  }

  /** Pushes an object from the class's data, which the JVM treats as a constant. */
  void constant(Object value) {
    if (!classData.contains(value)) classData.add(value);
    code.ldc(
        DynamicConstantDesc.ofNamed(
            ConstantDescs.BSM_CLASS_DATA_AT,
            ConstantDescs.DEFAULT_NAME,
            describe(value.getClass()),
            classData.indexOf(value)));
  }

  void operator(String name) {
    field(VectorOperators.class, name);
  }

  void broadcast(Type type, int bits) {
    float value = Float.intBitsToFloat(bits);
    if (type == Type.FLOAT && !Float.isNaN(value)) {
      species(type);
      code.loadConstant(value);
      call(FloatVector.class, "broadcast", VectorSpecies.class, float.class);
    } else {
      // As an int, a NaN keeps its payload on the way through the constant pool.
      species(Type.INT);
      code.loadConstant(bits);
      call(IntVector.class, "broadcast", VectorSpecies.class, int.class);
      reinterpret(Type.INT, type);
    }
  }

  /** Turns an int vector into a mask for lanes of the given type. */
  void nonZero(Type flavour) {
    operator("NE");
    broadcast(Type.INT, 0);
    call(IntVector.class, "compare", VectorOperators.Comparison.class, Vector.class);
    castMask(Type.INT, flavour);
  }

  /** Takes the vector for unset lanes, the one for set lanes, and the mask. */
  void blend(Type type) {
    call(holder(type), "blend", Vector.class, VectorMask.class);
  }

  void reinterpret(Type from, Type to) {
    if (from == to) return;
    showClass(from);
    call(Vector.class, to == Type.INT ? "reinterpretAsInts" : "reinterpretAsFloats");
  }

  /**
   * Casts the vector on top of the stack to its exact class, as every call of a final method needs.
   * Such a method dispatches inside the JDK, where the JVM's profile mixes all the species that a
   * program uses.
   */
  void showClass(Type type) {
    VectorShape shape = VectorShape.forBitSize(lanes * Float.SIZE);
    cast(shape.withLanes(arrayOf(type).componentType()).vectorType(), holder(type));
  }

  /** Casts to a class that emitted code may not name, and then to one that it may. */
  void cast(Class<?> hidden, Class<?> visible) {
    constant(hidden);
    code.swap();
    call(Class.class, "cast", Object.class);
    code.checkcast(describe(visible));
  }

  /** Makes a mask over lanes of one type fit lanes of the other. */
  void castMask(Type from, Type to) {
    if (from == to) return;
    species(to);
    call(VectorMask.class, "cast", VectorSpecies.class);
  }

  /** Takes a species, an array and an offset. */
  void fromArray(Type type) {
    call(holder(type), "fromArray", VectorSpecies.class, arrayOf(type), int.class);
  }

  /** Takes a vector; {@code address} pushes an array and an offset. */
  void intoArray(Type type, Runnable address) {
    showClass(type);
    address.run();
    call(holder(type), "intoArray", arrayOf(type), int.class);
  }

  void call(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getMethod(name, parameters);
      Opcode opcode =
          Modifier.isStatic(method.getModifiers())
              ? Opcode.INVOKESTATIC
              : owner.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
      MethodType type = MethodType.methodType(method.getReturnType(), parameters);
      code.invoke(
          opcode,
          describe(owner),
          name,
          type.describeConstable().orElseThrow(),
          owner.isInterface());
    } catch (NoSuchMethodException e) {
      throw new LinkageError("the Vector API has changed", e);
    }
  }

  void field(Class<?> owner, String name) {
    try {
      code.getstatic(describe(owner), name, describe(owner.getField(name).getType()));
    } catch (NoSuchFieldException e) {
      throw new LinkageError("the Vector API has changed", e);
    }
  }

  private static Class<?> arrayOf(Type type) {
    return type == Type.FLOAT ? float[].class : int[].class;
  }
}
