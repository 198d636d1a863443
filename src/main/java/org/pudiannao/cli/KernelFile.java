package org.pudiannao.cli;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.FloatBinaryOperator;
import org.pudiannao.kernel.FloatUnaryOperator;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.lift.Link;

/** Finds the kernel in a user's source file: a field that holds one, or a method over floats. */
final class KernelFile {
  private static final Pattern ARGUMENT = Pattern.compile("(?is)(.*\\.java)(?::(.+))?");

  private KernelFile() {}

  /** Whether the argument reads as {@code Mine.java} or {@code Mine.java:name}. */
  static boolean isNamedBy(String argument) {
    return ARGUMENT.matcher(argument).matches();
  }

  /** The file is group 1, and the name, if any, group 2. */
  static Matcher parts(String argument) {
    Matcher parts = ARGUMENT.matcher(argument);
    if (!parts.matches()) throw new IllegalArgumentException(argument + " is no .java file");
    return parts;
  }

  /** Compiles the file, and runs the initialiser of the class that has the kernel. */
  static Subject load(String argument) {
    Matcher parts = parts(argument);
    Path file = Path.of(parts.group(1));
    SourceLoader loader = new SourceLoader(file);
    try {
      Member member = choose(file, candidates(loader), parts.group(2));
      MethodHandles.Lookup lookup = loader.lookupIn(member.getDeclaringClass());
      lookup.ensureInitialized(member.getDeclaringClass());
      Object value = member instanceof Method method ? refer(lookup, method) : read((Field) member);
      Kernel kernel =
          switch (value) {
            case Kernel made -> made;
            case FloatUnaryOperator unary -> UnaryKernel.of(unary);
            case FloatBinaryOperator binary -> BinaryKernel.of(binary);
            case null, default ->
                throw new IllegalArgumentException(file + ": " + member.getName() + " is null");
          };
      return new Subject(member.getName(), kernel, Optional.empty());
    } catch (ReflectiveOperationException | LinkageError e) {
      throw failure(file, e);
    }
  }

  static IllegalArgumentException failure(Path file, Throwable problem) {
    Throwable cause = Objects.requireNonNullElse(problem.getCause(), problem);
    if (cause instanceof IllegalArgumentException refusal) return refusal;
    return new IllegalArgumentException(file + ": loading it failed with " + cause, problem);
  }

  private static List<Member> candidates(SourceLoader loader) throws ClassNotFoundException {
    List<Member> members = new ArrayList<>();
    for (Class<?> type : loader.classes()) {
      Stream.of(type.getDeclaredFields()).filter(KernelFile::holdsKernel).forEach(members::add);
      Stream.of(type.getDeclaredMethods()).filter(KernelFile::isOverFloats).forEach(members::add);
    }
    members.removeIf(Member::isSynthetic);
    return members;
  }

  private static boolean holdsKernel(Field field) {
    return Stream.of(Kernel.class, FloatUnaryOperator.class, FloatBinaryOperator.class)
        .anyMatch(kind -> kind.isAssignableFrom(field.getType()));
  }

  private static boolean isOverFloats(Method method) {
    int arity = method.getParameterCount();
    return (arity == 1 || arity == 2)
        && Link.typeOf(arity)
            .equals(MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
  }

  /** Without a name, helpers give way to fields, to the file's namesake, and to the more public. */
  private static Member choose(Path file, List<Member> all, @Nullable String name) {
    if (all.isEmpty()) {
      throw new IllegalArgumentException(
          file + " has no kernel; give it a method such as: static float f(float x)");
    }
    List<Member> left = all;
    if (name != null) left = all.stream().filter(member -> member.getName().equals(name)).toList();
    List<Predicate<Member>> preferences =
        List.of(
            member -> member instanceof Field,
            member -> (member.getName() + ".java").equalsIgnoreCase("" + file.getFileName()),
            member -> Modifier.isPublic(member.getModifiers()),
            member -> !Modifier.isPrivate(member.getModifiers()));
    for (Predicate<Member> preferred : preferences) {
      if (left.stream().anyMatch(preferred)) left = left.stream().filter(preferred).toList();
    }
    if (left.size() == 1) return left.getFirst();
    if (left.stream().map(Member::getName).distinct().count() == 1) {
      throw new IllegalArgumentException(
          file + " has several kernels named " + left.getFirst().getName() + "; rename one");
    }
    List<String> names = all.stream().map(Member::getName).distinct().sorted().toList();
    throw new IllegalArgumentException(
        "%s has %s; choose from %s, as in %s:%s"
            .formatted(
                file,
                name == null ? "several kernels" : "no kernel named " + name,
                String.join(", ", names),
                file,
                names.getFirst()));
  }

  private static @Nullable Object read(Field field) throws ReflectiveOperationException {
    field.setAccessible(true);
    return field.get(receiver(field).orElse(null));
  }

  /** What a method reference in the file itself would evaluate to. */
  private static Object refer(MethodHandles.Lookup lookup, Method method)
      throws ReflectiveOperationException {
    int arity = method.getParameterCount();
    Class<?> kind = arity == 1 ? FloatUnaryOperator.class : FloatBinaryOperator.class;
    return new Link(lookup, method.getName(), kind, arity).make(receiver(method).orElse(null));
  }

  /** A new object, unless the member is static: those of a compact source file seldom are. */
  static Optional<Object> receiver(Member member) throws ReflectiveOperationException {
    if (Modifier.isStatic(member.getModifiers())) return Optional.empty();
    try {
      Constructor<?> constructor = member.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      return Optional.of(constructor.newInstance());
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new IllegalArgumentException(
          member.getName() + " needs an object that takes arguments to make; make it static", e);
    }
  }
}
