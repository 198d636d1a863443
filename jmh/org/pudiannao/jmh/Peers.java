package org.pudiannao.jmh;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Optional;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.accuracy.BuiltIn;

/** The JDK's two ways to compute a function on an array, where it has the function. */
final class Peers {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final String CHOICE = "pudiannao.jmh.function";

  /** The JVM needs the method and the operator as constants, so a fork serves one function. */
  private static final class Chosen {
    static final BuiltIn FUNCTION = BuiltIn.valueOf(System.getProperty(CHOICE));
    static final MethodHandle METHOD = method(FUNCTION).orElse(null);
    static final VectorOperators.Operator OPERATOR = operator(FUNCTION).orElse(null);
  }

  private Peers() {}

  static void choose(BuiltIn function) {
    System.setProperty(CHOICE, function.name());
    if (Chosen.FUNCTION != function) throw new IllegalStateException("run with forks");
  }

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

  static Optional<VectorOperators.Operator> operator(BuiltIn function) {
    try {
      return Optional.of(
          (VectorOperators.Operator) VectorOperators.class.getField(function.name()).get(null));
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  static void math(float[] x, float[] y, float[] out) throws Throwable {
    if (Chosen.METHOD == null) throw new IllegalArgumentException("Math has no " + Chosen.FUNCTION);
    for (int i = 0; i < out.length; i++) out[i] = (float) Chosen.METHOD.invokeExact(x[i], y[i]);
  }

  /** The length must be whole vectors. */
  static void lanewise(float[] x, float[] y, float[] out) {
    if (Chosen.OPERATOR instanceof VectorOperators.Unary unary) {
      for (int i = 0; i < out.length; i += SPECIES.length()) {
        FloatVector.fromArray(SPECIES, x, i).lanewise(unary).intoArray(out, i);
      }
    } else if (Chosen.OPERATOR instanceof VectorOperators.Binary binary) {
      for (int i = 0; i < out.length; i += SPECIES.length()) {
        FloatVector second = FloatVector.fromArray(SPECIES, y, i);
        FloatVector.fromArray(SPECIES, x, i).lanewise(binary, second).intoArray(out, i);
      }
    } else {
      throw new IllegalArgumentException("lanewise has no " + Chosen.FUNCTION);
    }
  }
}
