package org.pudiannao.cli;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Matcher;
import org.pudiannao.accuracy.Reference;

/** Finds a reference in a user's source file: a method over doubles. */
final class ReferenceFile {
  private ReferenceFile() {}

  /** Takes {@code Mine.java}, or {@code Mine.java:name} if the file has several such methods. */
  static Reference load(String argument) {
    Matcher parts = KernelFile.parts(argument);
    Path file = Path.of(parts.group(1));
    String name = parts.group(2);
    SourceLoader loader = new SourceLoader(file);
    try {
      List<Method> found =
          loader.classes().stream()
              .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
              .filter(ReferenceFile::isOverDoubles)
              .filter(method -> name == null || method.getName().equals(name))
              .toList();
      if (found.size() > 1) {
        throw new IllegalArgumentException(
            "%s has several methods over doubles; choose one, as in %s:%s"
                .formatted(file, file, found.getFirst().getName()));
      }
      if (found.isEmpty()) {
        throw new IllegalArgumentException(
            "%s has no reference; give it a method such as: static double %s(double x)"
                .formatted(file, Objects.requireNonNullElse(name, "exact")));
      }
      return of(found.getFirst(), loader);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw KernelFile.failure(file, e);
    }
  }

  private static boolean isOverDoubles(Method method) {
    int arity = method.getParameterCount();
    return !method.isSynthetic()
        && (arity == 1 || arity == 2)
        && method.getReturnType() == double.class
        && Arrays.stream(method.getParameterTypes()).allMatch(type -> type == double.class);
  }

  private static Reference of(Method method, SourceLoader loader)
      throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = loader.lookupIn(method.getDeclaringClass());
    lookup.ensureInitialized(method.getDeclaringClass());
    MethodHandle handle = lookup.unreflect(method);
    handle = KernelFile.receiver(method).map(handle::bindTo).orElse(handle);
    int arity = method.getParameterCount();
    if (arity == 1) handle = MethodHandles.dropArguments(handle, 1, double.class);
    return Reference.of(
        method.getName(),
        arity,
        MethodHandleProxies.asInterfaceInstance(DoubleBinaryOperator.class, handle));
  }
}
