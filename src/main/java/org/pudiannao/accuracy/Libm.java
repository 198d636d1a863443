package org.pudiannao.accuracy;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** A function of the system's C library, in double. It is linked when first called. */
final class Libm implements DoubleBinaryOperator {
  private final String name;
  private final int arity;

  /** Threads that race to link it get equivalent handles. */
  private @Nullable MethodHandle handle;

  Libm(String name, int arity) {
    this.name = name;
    this.arity = arity;
  }

  double of(double x) {
    return applyAsDouble(x, 0);
  }

  @Override
  public double applyAsDouble(double x, double y) {
    MethodHandle linked = handle;
    if (linked == null) {
      linked = link();
      handle = linked;
    }
    try {
      return (double) linked.invokeExact(x, y);
    } catch (Throwable e) {
      throw new LinkageError("cannot call the C library's " + name, e);
    }
  }

  @SuppressWarnings("restricted") // only the command line gets here, and its manifest allows it
  private MethodHandle link() {
    Linker linker = Linker.nativeLinker();
    MemorySegment address =
        linker
            .defaultLookup()
            .find(name)
            .orElseThrow(
                () -> new IllegalArgumentException("this system's C library has no " + name));
    FunctionDescriptor unary = FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE);
    Linker.Option quick = Linker.Option.critical(false);
    return arity == 2
        ? linker.downcallHandle(address, unary.appendArgumentLayouts(JAVA_DOUBLE), quick)
        : MethodHandles.dropArguments(
            linker.downcallHandle(address, unary, quick), 1, double.class);
  }
}
