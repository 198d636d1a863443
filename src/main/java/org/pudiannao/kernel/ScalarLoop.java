package org.pudiannao.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;

/**
 * Calls a Java function on each element. The JVM inlines the function, and may even vectorise it,
 * only in a loop that calls no other; so each kernel comes to have a copy of the loop's class.
 */
abstract class ScalarLoop {
  abstract void run(FloatUnaryOperator f, float[] in, int inAt, float[] out, int outAt, int count);

  abstract void run(
      FloatBinaryOperator f,
      float[] x,
      int xAt,
      float[] y,
      int yAt,
      float[] out,
      int outAt,
      int count);

  static ScalarLoop copy() {
    Class<?> template = ScalarLoopTemplate.class;
    try (InputStream file = template.getResourceAsStream(template.getSimpleName() + ".class")) {
      byte[] bytes = Objects.requireNonNull(file).readAllBytes();
      Class<?> copy = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
      return (ScalarLoop) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot copy the scalar loop", e);
    }
  }
}
