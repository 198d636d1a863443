package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.Paths;

class KernelFileTest {
  private static final String IMPORTS = "import org.pudiannao.kernel.*;\r\n";

  @TempDir Path folder;

  private Subject load(String source, String suffix) throws IOException {
    return Subject.named(Files.writeString(folder.resolve("Mine.java"), source) + suffix);
  }

  private static float atThree(Subject subject) {
    return Paths.host(subject.kernel(), new float[] {3}, new float[] {4})[0];
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class Other { private static float f(float x) { return 2 * x; } }                     | ''  | f    | 6
          class A { static float g(float x) { return -x; } static float mine(float x) { return g(x) + 1; } } | '' | mine | -2
          class A { static float g(float x) { return -x; } static float h(float x, float y) { return y; } }  | :h | h    | 4
          class A { static float g(float x) { return -x; } static UnaryKernel K = UnaryKernel.of(x -> g(x)); } | '' | K  | -3
          interface A { FloatBinaryOperator F = (x, y) -> x * y; }                                     | ''  | F    | 12
          """)
  void findsTheKernel(String source, String suffix, String name, float value) throws IOException {
    Subject subject = load("\uFEFF" + IMPORTS + source, suffix);
    assertThat(subject.name()).isEqualTo(name);
    assertThat(atThree(subject)).isEqualTo(value);
  }

  @Test
  void usesPackagesAndFilesBesideIt() throws IOException {
    assertThat(atThree(load("package a.b; class A { static float f(float x) { return x; } }", "")))
        .isEqualTo(3);
    Files.writeString(
        folder.resolve("B.java"), "class B { static float g(float x) { return 7; } }");
    assertThat(atThree(load("class A { static float f(float x) { return B.g(x); } }", "")))
        .isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A { static float f(float x) { return x } }                             | '' | Mine.java:2: ';' expected
          class A { static double f(double x) { return x; } }                          | '' | Mine.java has no kernel
          class A { static float f(float x) { return x; } }                            | :g | no kernel named g; choose from f
          class A { float f(float x) { return x; } float g(float x) { return x; } }    | '' | several kernels; choose from f, g
          class A { static Kernel K = UnaryKernel.of(x -> (float) (x * 0.1)); }        | '' | Mine.java:2: this is double
          class A { static int z, q = 1 / z; static float f(float x) { return x; } }   | '' | failed with java.lang.ArithmeticException
          """)
  void saysWhatIsWrong(String source, String suffix, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> load(IMPORTS + source, suffix))
        .withMessageContaining(message);
  }
}
