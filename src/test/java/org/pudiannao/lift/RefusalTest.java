package org.pudiannao.lift;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.Javac;
import org.pudiannao.kernel.FloatUnaryOperator;
import org.pudiannao.kernel.UnaryKernel;

class RefusalTest {
  private static String source(String body) {
    return """
      public class Mine implements java.util.function.Supplier<Object> {
        static volatile float changing; float field; static final float[] A = {1}, B = {2};
        static final float[][] M = {A, B}; static final String TEXT = "a".trim();
        static float again(float x) { return x < 1 ? x : again(x / 2); }
        public Object get() { return (org.pudiannao.kernel.FloatUnaryOperator) x -> {
          %s
        }; }
      }
      """
        .formatted(body);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (x > 1) x /= 2; return x;                       | 6 | loop's count depends on the input
          for (int i = 0; i < (int) x; i++) x -= 1; return x;   | 6 | loop's count depends on the input
          for (int i = 0; i < 9999; i++) x += i; return x;      | 6 | does not end within 2048 trips
          for (int i = 0; i < 2000; i++) x += x * i; return x;  | 6 | unrolls to over 4096 operations
          while (x > 1) x = org.pudiannao.vecmath.VecMath.sin(x); return x; | 6 | loop's count depends on the input
          for (int i = 0; i < 2000; i++) x = org.pudiannao.vecmath.VecMath.sin(x); return x; | 6 | unrolls to over
          return Math.clamp((int) x, 0, (int) x);               | 6 | Math.clamp may throw
          return again(x);                                      | 4 | recursion
          return (float) (x * 0.5);                             | 6 | double or long arithmetic
          return x > 0.1 ? 1 : 0;                               | 6 | write constants as 0.5f
          return (long) x;                                      | 6 | double or long arithmetic
          return (float) Math.exp(x);                           | 6 | 32 bits; call VecMath.exp
          return (float) Math.sqrt(Math.sqrt(x));               | 6 | in Math.sqrt, this is double
          float[] c = {x, 1}; return c[0];                      | 6 | allocates
          if (x < 0) throw new Error(); return x;               | 6 | allocates (new, throw
          return x * changing;                                  | 6 | the field changing is volatile
          changing = x; return x;                               | 6 | the field changing
          A[0] = x; return x;                                   | 6 | writes to an array
          A[0] += x; return x;                                  | 6 | updates an array
          return field++;                                       | 6 | updates an array, a field
          System.out.println(x); return x;                      | 6 | out is a PrintStream
          return TEXT.length();                                 | 6 | TEXT is a String
          return (x < 0 ? A : B)[0];                            | 6 | which table
          return M[(int) x & 1][0];                             | 6 | the row of M
          try { return A[(int) x]; } catch (Error e) { return 0; } | 6 | try or synchronized
          return System.nanoTime();                             | 6 | nanoTime is native
          """)
  void namesTheConstructAndItsLine(String body, int line, String reason, @TempDir Path folder)
      throws Exception {
    try (URLClassLoader loader = Javac.compile(folder, "Mine", source(body))) {
      Supplier<?> mine = (Supplier<?>) loader.loadClass("Mine").getConstructor().newInstance();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> UnaryKernel.of((FloatUnaryOperator) mine.get()))
          .withMessageStartingWith("Mine.java:" + line + ": ")
          .withMessageContaining(reason);
    }
  }

  @Test
  void aClassFileRebuiltAfterLoadingIsNoticed(@TempDir Path folder) throws Exception {
    try (URLClassLoader loader = Javac.compile(folder, "Mine", source("return x * 2;"))) {
      Supplier<?> mine = (Supplier<?>) loader.loadClass("Mine").getConstructor().newInstance();
      Javac.compile(folder, "Mine", source("return x * 3;")).close();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> UnaryKernel.of((FloatUnaryOperator) mine.get()))
          .withMessageContaining("restart");
    }
  }
}
