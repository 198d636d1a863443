package org.pudiannao.jmh;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Optional;
import org.pudiannao.accuracy.BuiltIn;

/** The {@link Choice} as a loop over {@link Math}'s method. */
final class MathLoop {
  private static final class Chosen {
    static final MethodHandle METHOD = method(Choice.function()).orElse(null);
  }

  private MathLoop() {}

  /** {@link Math}'s method, with casts to make it take two floats and give one. */
  static Optional<MethodHandle> method(BuiltIn function) {
    int arity = function.reference().arity();
    Class<?>[] parameters = new Class<?>[arity];
    Arrays.fill(parameters, double.class);
    try {
      MethodHandle method =
          MethodHandles.publicLookup()
              .findStatic(
                  Math.class, function.toString(), MethodType.methodType(double.class, parameters));
      if (arity == 1) method = MethodHandles.dropArguments(method, 1, double.class);
      return Optional.of(
          MethodHandles.explicitCastArguments(
              method, MethodType.methodType(float.class, float.class, float.class)));
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  static void run(float[] x, float[] y, float[] out) throws Throwable {
    if (Chosen.METHOD == null)
      throw new IllegalArgumentException("Math has no " + Choice.function());
    for (int i = 0; i < out.length; i++) out[i] = (float) Chosen.METHOD.invokeExact(x[i], y[i]);
  }
}
