package org.pudiannao.lift;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;

/** Reads fields, captured values and tables, and notes whatever could change afterwards. */
final class Constants {
  private final GraphBuilder graph;
  private final IdentityHashMap<Object, Table> tables = new IdentityHashMap<>();
  private final List<BooleanSupplier> assumptions = new ArrayList<>();

  Constants(GraphBuilder graph) {
    this.graph = graph;
  }

  List<BooleanSupplier> assumptions() {
    return List.copyOf(assumptions);
  }

  long tableEntries() {
    return tables.values().stream().mapToLong(Table::length).sum();
  }

  Value field(Class<?> owner, String name) {
    Field field = find(owner, name).orElseThrow();
    if (!Modifier.isFinal(field.getModifiers())) {
      throw new Refusal(
          "the field " + name + " can change; make it final, or copy it to a local variable first");
    }
    if (MethodBody.isInJdk(owner) && name.equals("$assertionsDisabled")) {
      return new Value.Lanes(graph.constant(1));
    }
    if (MethodBody.isInJdk(owner) && !Modifier.isPublic(field.getModifiers())) {
      throw new Refusal("this reads the JDK's own data; write the function in plain arithmetic");
    }
    if (!field.trySetAccessible()) throw Lifter.closedModule(field.getDeclaringClass());
    Object content = read(field);
    Value value = of(name, field.getType(), content);
    // A final field reads as zero while its class's initialiser has yet to reach it.
    if (value instanceof Value.Lanes(Node node) && node.isConstant(0)) {
      assumptions.add(() -> Objects.equals(read(field), content));
    }
    return value;
  }

  /** The content of a variable of the given type. */
  Value of(String name, Class<?> type, @Nullable Object content) {
    if (content == null) throw new Refusal(name + " is null; set it before making the kernel");
    if (type.isArray()) return new Value.Array(name, content);
    if (!type.isPrimitive()) {
      throw new Refusal(
          name + " is a " + type.getSimpleName() + "; use float, int, boolean or arrays of them");
    }
    return new Value.Lanes(graph.constant(typeOf(type), bits(content)));
  }

  Value row(Value.Array matrix, Node index) {
    Object[] rows = (Object[]) matrix.array();
    if (!index.isConstant() || index.bits() < 0 || index.bits() >= rows.length) {
      throw new Refusal(
          "the row of " + matrix.name() + " is not a valid constant; flatten it to one dimension");
    }
    int number = index.bits();
    Object row = rows[number];
    assumptions.add(() -> Objects.equals(rows[number], row));
    return of(matrix.name() + "[" + number + "]", rows.getClass().componentType(), row);
  }

  Table table(Value.Array source) {
    return tables.computeIfAbsent(source.array(), array -> snapshot(source.name(), array));
  }

  private Table snapshot(String name, Object array) {
    Class<?> element = array.getClass().componentType();
    Type type = typeOf(element);
    int[] entries = new int[Array.getLength(array)];
    Object copy = Array.newInstance(element, entries.length);
    System.arraycopy(array, 0, copy, 0, entries.length);
    Arrays.setAll(entries, i -> bits(Array.get(copy, i)));
    assumptions.add(() -> Objects.deepEquals(array, copy));
    return new Table(name, type, entries);
  }

  private static Type typeOf(Class<?> primitive) {
    if (primitive == double.class || primitive == long.class) throw Refusal.doubleArithmetic();
    return primitive == float.class ? Type.FLOAT : Type.INT;
  }

  private static int bits(Object boxed) {
    return switch (boxed) {
      case Float value -> Float.floatToRawIntBits(value);
      case Boolean value -> value ? 1 : 0;
      case Character value -> value;
      default -> ((Number) boxed).intValue();
    };
  }

  /** Resolves a field as the JVM does: in the class, then its interfaces, then its superclass. */
  private static Optional<Field> find(Class<?> type, String name) {
    Stream<Class<?>> above =
        Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
    return Stream.concat(
            Stream.of(type.getDeclaredFields()).filter(field -> field.getName().equals(name)),
            above.flatMap(parent -> find(parent, name).stream()))
        .findFirst();
  }

  private static @Nullable Object read(Field field) {
    try {
      return field.get(null);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
