package org.pudiannao.lift;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;

/** Reads captured values, fields and tables, and notes what the graph then depends on. */
final class Surroundings {
  /** The private tables of our own functions never change. */
  private static final String OUR_FUNCTIONS = "org.pudiannao.vecmath.function";

  private final GraphBuilder graph;
  private final Specialisation specialisation;
  private final Map<List<Object>, Value> known = new HashMap<>();
  private final Map<Value.Known, Table> tables = new HashMap<>();
  private final List<Read> reads = new ArrayList<>();
  private final Map<Node, Integer> decisions = new LinkedHashMap<>();
  private int[] parameters = {};

  Surroundings(GraphBuilder graph, Specialisation specialisation) {
    this.graph = graph;
    this.specialisation = specialisation;
  }

  Reads reads(Map<Class<?>, byte[]> redefinable) {
    for (Map.Entry<Class<?>, byte[]> type : redefinable.entrySet()) {
      dependOn(new Read(null, new Source.ClassFileOf(type.getKey()))).content = type.getValue();
    }
    return new Reads(reads, parameters, new Decisions(decisions));
  }

  boolean hasParameters() {
    return parameters.length > 0;
  }

  /** The node, or its present value if it must be a constant and may be taken as one. */
  Node decide(Node node) {
    if (specialisation == Specialisation.NONE || node.isConstant() || !node.isUniform()) {
      return node;
    }
    int bits = Decisions.evaluate(node, parameters);
    decisions.put(node, bits);
    return graph.constant(node.type(), bits);
  }

  /** The class of the object, which the graph now depends on. */
  Class<?> classOf(Value.Known object) {
    dependOn(object.read).exactClass = object.content.getClass();
    return object.content.getClass();
  }

  /** What {@link Closure#open} makes of the object. */
  Value.Known open(Value.Known function) {
    Object closure = Closure.open(function.content);
    if (!(closure instanceof SerializedLambda)) return function;
    List<Object> key = List.of(function);
    known.putIfAbsent(
        key, new Value.Known(function.name, closure, new Read(function.read, new Source.Opened())));
    return (Value.Known) known.getOrDefault(key, function);
  }

  Value kept(Value.Known keeper) {
    return follow(keeper, Keeper.class, new Source.Kept(), "a kernel's function", Object.class);
  }

  Value captured(Value.Known lambda, int index, Class<?> type) {
    return follow(lambda, index, new Source.Captured(index), "captured value " + (index + 1), type);
  }

  /** A field of {@code holder}, which for a static one is only the way to the rest. */
  Value field(Class<?> owner, String name, Value.Known holder) {
    Field field = Fields.find(owner, name);
    if (ClassFiles.isInJdk(owner) && name.equals("$assertionsDisabled")) {
      return new Value.Lanes(graph.constant(1));
    }
    Fields.checkReadable(field);
    Source source = new Source.InField(field);
    if (Fields.isConstant(field)) {
      Object content = source.fetch(holder.content);
      if (content != null && !field.getType().isPrimitive()) {
        source = new Source.Fixed(content);
      } else if (content != null) {
        Node constant = graph.constant(typeOf(field.getType()), Read.bits(content));
        // A final field reads as zero while its class's initialiser has yet to reach it.
        if (!constant.isConstant(0)) return new Value.Lanes(constant);
      }
    }
    Value value = follow(holder, field, source, name, field.getType());
    if (value instanceof Value.Known table) {
      table.trusted = field.getDeclaringClass().getPackageName().equals(OUR_FUNCTIONS);
    }
    return value;
  }

  int length(Value.Known array) {
    int length = Array.getLength(array.content);
    if (!array.trusted) dependOn(array.read).length = length;
    return length;
  }

  /**
   * An entry that is better read on its own than as part of a table: a row, or a number at a
   * constant place in an array that differs from one function to the next. Otherwise null.
   */
  @Nullable Value entry(Value.Known array, Node index) {
    Class<?> type = array.content.getClass().componentType();
    if (type.isPrimitive() && array.read.source instanceof Source.Fixed) return null;
    Node place = type.isPrimitive() ? index : decide(index);
    if (place.isConstant() && place.bits() >= 0 && place.bits() < length(array)) {
      int number = place.bits();
      return follow(
          array, number, new Source.Element(number), array.name + "[" + number + "]", type);
    }
    if (type.isPrimitive()) return null;
    throw new Refusal(
        "the row of " + array.name + " is not a valid constant; flatten it to one dimension");
  }

  Table table(Value.Known array) {
    Table table = tables.get(array);
    if (table != null) return table;
    Class<?> element = array.content.getClass().componentType();
    Type type = typeOf(element);
    int[] entries = new int[Array.getLength(array.content)];
    Object copy = Array.newInstance(element, entries.length);
    System.arraycopy(array.content, 0, copy, 0, entries.length);
    for (int i = 0; i < entries.length; i++) entries[i] = Read.bits(Array.get(copy, i));
    if (!array.trusted) dependOn(array.read).content = copy;
    table = new Table(array.name, type, entries);
    tables.put(array, table);
    return table;
  }

  /** Takes one step from the holder; the same step always gives the same value. */
  private Value follow(Value.Known holder, Object step, Source source, String name, Class<?> type) {
    List<Object> key = List.of(holder, step);
    Value value = known.get(key);
    if (value != null) return value;
    Object content = source.fetch(holder.content);
    if (content == null) throw new Refusal(name + " is null; set it before making the kernel");
    Read read = new Read(holder.read, source);
    if (type.isPrimitive()) {
      value = new Value.Lanes(number(dependOn(read), typeOf(type), content));
    } else {
      Class<?> kind = type == Object.class ? content.getClass() : type;
      if (!kind.isArray() && ClassFiles.isInJdk(kind)) {
        throw new Refusal(
            name + " is a " + kind.getSimpleName() + "; use float, int, boolean or arrays of them");
      }
      value = new Value.Known(name, content, read);
    }
    known.put(key, value);
    return value;
  }

  private Node number(Read read, Type type, Object boxed) {
    boolean unsetOrZero =
        read.source instanceof Source.InField(Field field) && Fields.isConstant(field);
    if (specialisation == Specialisation.VALUES || unsetOrZero) {
      read.content = boxed;
      return graph.constant(type, Read.bits(boxed));
    }
    read.parameter = parameters.length;
    parameters = Arrays.copyOf(parameters, read.parameter + 1);
    parameters[read.parameter] = Read.bits(boxed);
    return graph.parameter(type, read.parameter);
  }

  private Read dependOn(Read read) {
    if (read.slot == Read.NONE) {
      if (read.holder != null) dependOn(read.holder);
      read.slot = reads.size();
      reads.add(read);
    }
    return read;
  }

  private static Type typeOf(Class<?> primitive) {
    if (primitive == double.class || primitive == long.class) throw Refusal.doubleArithmetic();
    return primitive == float.class ? Type.FLOAT : Type.INT;
  }
}
