package org.pudiannao.lift;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Finds the fields that a function names, and refuses those that cannot be read ahead of time. */
final class Fields {
  private Fields() {}

  /** Looks as the JVM does: in the class, then its interfaces, then its superclass. */
  static Field find(Class<?> type, String name) {
    List<Class<?>> open = new ArrayList<>(List.of(type));
    while (!open.isEmpty()) {
      Class<?> owner = open.removeLast();
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name)) return field;
      }
      if (owner.getSuperclass() != null) open.add(owner.getSuperclass());
      open.addAll(List.of(owner.getInterfaces()).reversed());
    }
    throw new Refusal(type.getName() + " has no field " + name + " that can be read");
  }

  static boolean isConstant(Field field) {
    return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
  }

  static void checkReadable(Field field) {
    Class<?> owner = field.getDeclaringClass();
    if (Modifier.isVolatile(field.getModifiers())) {
      throw new Refusal(
          "the field " + field.getName() + " is volatile; copy it to a local variable first");
    }
    if (ClassFiles.isInJdk(owner) && !Modifier.isPublic(field.getModifiers())) {
      throw new Refusal("this reads the JDK's own data; write the function in plain arithmetic");
    }
    if (!field.trySetAccessible()) {
      throw new Refusal(
          "%s hides the field %s; capture a local copy, or add 'opens %s to org.pudiannao;' to its module-info.java"
              .formatted(owner.getModule(), field.getName(), owner.getPackageName()));
    }
  }
}
