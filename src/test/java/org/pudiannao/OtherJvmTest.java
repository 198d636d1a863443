package org.pudiannao;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.vecmath.VecMath;

/** A user's program gets the same bits, with only the library, however its JVM was started. */
class OtherJvmTest {
  private static final String PROGRAM =
      """
      import java.util.Arrays;
      import org.pudiannao.chip.Device;
      import org.pudiannao.kernel.UnaryKernel;
      import org.pudiannao.vecmath.VecMath;

      public class User {
        public static void main(String[] args) {
          UnaryKernel kernel =
              UnaryKernel.of(x -> x > 20f ? VecMath.sin(x) : Math.fma(x, x, Math.fma(x, 0.1f, 3)));
          float[] in = new float[999], host = new float[999], chip = new float[999];
          for (int i = 0; i < in.length; i++) in[i] = i * i * 0.01f - 5;
          boolean vector = kernel.warmUp() & VecMath.RELU.warmUp();
          kernel.apply(in, host);
          try (Device device = Device.open()) {
            device.run(kernel, in, chip);
          }
          System.out.print(vector + " " + Arrays.hashCode(host) + " " + Arrays.hashCode(chip));
        }
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -p target/classes --add-modules org.pudiannao                                | true  | ''
          -cp target/classes --add-modules jdk.incubator.vector -XX:MaxVectorSize=16   | true  | ''
          -cp target/classes                                                           | false | start java with --add-modules
          -cp target/classes --add-modules jdk.incubator.vector -XX:TieredStopAtLevel=1 | false | optimising compiler is off
          -cp target/classes --add-modules jdk.incubator.vector -XX:-UseFMA            | false | uses no FMA unit
          """)
  void givesTheSameBits(String flags, boolean vector, String log, @TempDir Path folder)
      throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags.split(" ")));
    command.add(Files.writeString(folder.resolve("User.java"), PROGRAM).toString());
    Path errors = folder.resolve("errors");
    Process java = new ProcessBuilder(command).redirectError(errors.toFile()).start();
    String out = new String(java.getInputStream().readAllBytes(), UTF_8);

    float[] expected = new float[999];
    for (int i = 0; i < expected.length; i++) {
      float x = i * i * 0.01f - 5;
      expected[i] = x > 20f ? VecMath.sin(x) : Math.fma(x, x, Math.fma(x, 0.1f, 3));
    }
    assertThat(java.waitFor()).as(Files.readString(errors)).isZero();
    assertThat(out).isEqualTo(vector + (" " + Arrays.hashCode(expected)).repeat(2));
    List<String> lines =
        Files.readAllLines(errors).stream().filter(line -> line.contains("scalar code")).toList();
    assertThat(lines).hasSize(vector ? 0 : 1).allMatch(line -> line.contains(log));
  }
}
