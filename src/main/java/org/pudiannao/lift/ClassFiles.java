package org.pudiannao.lift;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds methods in the class files of loaded classes, as the JVM would for a call. */
final class ClassFiles {
  private final Map<Class<?>, ClassModel> models = new HashMap<>();
  private final Map<List<Object>, MethodBody> bodies = new HashMap<>();
  private final Map<Class<?>, byte[]> redefinable = new HashMap<>();

  /** The class that code in {@code user} means by the name. */
  static Class<?> load(String internalName, Class<?> user) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new Refusal("the class " + e.getMessage() + " is missing from the class path");
    }
  }

  static boolean isInJdk(Class<?> type) {
    return type.getModule() == Object.class.getModule();
  }

  static byte[] bytes(Class<?> type) {
    if (type.isHidden()) {
      throw new Refusal(
          "this lambda's code cannot be found; make it a FloatUnaryOperator or FloatBinaryOperator");
    }
    String resource = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream bytes = type.getResourceAsStream(resource)) {
      if (bytes == null) throw new IOException("let its class loader serve it as a resource");
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new Refusal("cannot read the class file of " + type.getName() + ": " + e.getMessage());
    }
  }

  /** The classes read so far whose code may change, as JShell's does, with their bytes. */
  Map<Class<?>, byte[]> redefinable() {
    return redefinable;
  }

  /** The method that {@code type} declares or inherits. */
  MethodBody resolve(Class<?> type, String name, String descriptor) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      MethodBody body = declared(owner, name, descriptor);
      if (body != null) return body;
    }
    MethodBody inherited = fromInterfaces(type, name, descriptor);
    if (inherited != null) return inherited;
    throw new Refusal("the class file of " + type.getName() + " lacks " + name + "; recompile it");
  }

  /**
   * The method that a virtual call of one in {@code type} runs on an object of class {@code on}.
   */
  MethodBody select(Class<?> type, String name, String descriptor, Class<?> on) {
    MethodBody named = resolve(type, name, descriptor);
    if (named.has(AccessFlag.PRIVATE)) return named;
    MethodBody found = resolve(on, name, descriptor);
    boolean overrides =
        named.has(AccessFlag.PUBLIC)
            || named.has(AccessFlag.PROTECTED)
            || found.owner().getPackage() == named.owner().getPackage();
    if (overrides) return found;
    throw new Refusal(name + " is declared again in another package; make it protected, or final");
  }

  /** The declaration in the most specific interface; javac lets only one of those have code. */
  private @Nullable MethodBody fromInterfaces(Class<?> type, String name, String descriptor) {
    List<Class<?>> open = new ArrayList<>(List.of(type));
    MethodBody best = null;
    while (!open.isEmpty()) {
      Class<?> owner = open.removeLast();
      open.addAll(List.of(owner.getInterfaces()));
      if (owner.getSuperclass() != null) open.add(owner.getSuperclass());
      MethodBody body = owner.isInterface() ? declared(owner, name, descriptor) : null;
      if (body == null || body.has(AccessFlag.STATIC) || body.has(AccessFlag.PRIVATE)) continue;
      if (best == null || best.owner().isAssignableFrom(owner)) best = body;
    }
    return best;
  }

  private @Nullable MethodBody declared(Class<?> owner, String name, String descriptor) {
    List<Object> key = List.of(owner, name, descriptor);
    if (!bodies.containsKey(key)) {
      for (MethodModel method : model(owner).methods()) {
        if (method.methodName().equalsString(name)
            && method.methodType().equalsString(descriptor)) {
          bodies.put(key, new MethodBody(owner, method));
        }
      }
    }
    return bodies.get(key);
  }

  private ClassModel model(Class<?> type) {
    ClassModel model = models.get(type);
    if (model == null) {
      byte[] bytes = bytes(type);
      if (type.getName().startsWith("REPL.$JShell$")) redefinable.put(type, bytes);
      model = ClassFile.of().parse(bytes);
      models.put(type, model);
    }
    return model;
  }
}
