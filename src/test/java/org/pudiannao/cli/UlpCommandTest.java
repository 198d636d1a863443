package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.cli.CommandTest.pudiannao;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.cli.CommandTest.Outcome;
import tools.jackson.jr.ob.JSON;

class UlpCommandTest {
  @TempDir Path folder;

  @Test
  void printsTheWorstInputAndDrawsTheErrors() throws IOException {
    Path page = folder.resolve("errors.html");
    Outcome outcome = pudiannao("ulp tanh FLOOR --from 0.9 --to 0.91 --html " + page);
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .containsPattern("tanh +f32 +167,774 +0\\.9\\d+ .* 0\\.90\\d+ gives 0\\.7")
        .containsPattern("floor +f32 +167,774 +0\\.0000 .* exact");
    assertThat(Files.readString(page)).contains("tanh in f32", "<circle");
  }

  @Test
  void takesEveryHalf() {
    assertThat(results("ulp exp --type f16,bf16"))
        .hasSize(2)
        .allSatisfy(
            result -> {
              assertThat(result).containsEntry("inputs", 65_536).containsEntry("withinBound", true);
              assertThat((double) result.get("maxUlp")).isBetween(0.49, 0.501);
            });
  }

  @Test
  void measuresAUsersKernelAgainstTheReferenceNamed() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Mine.java"),
            """
            static final float[] TABLE = {1, 2};
            float mine(float x) { return x - x * x * x / 6; }
            float table(float x) { return TABLE[(int) x]; }
            double exact(double x) { return x - x * x * x / 6; }
            void main() {}
            """);
    String line = "ulp " + file + " --from 0.5 --to 0.75 --every 100 --reference ";
    assertThat((double) results(line + "sin").getFirst().get("maxUlp")).isBetween(3.2e4, 3.4e4);
    assertThat((double) results(line + file).getFirst().get("maxUlp")).isBetween(0.5, 1.0);
    assertThat(pudiannao("ulp " + file).err()).contains("mine needs a --reference");
    assertThat(pudiannao(line + file + ":other").err()).contains("static double other(double x)");

    Outcome thrown = pudiannao("ulp " + file + ":table --reference exp --from 1.99 --to 2");
    assertThat(thrown.status()).isEqualTo(2);
    assertThat(thrown.err()).contains("the kernel fails on 2.0", "out of bounds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ulp sin sine                         | unknown function 'sine'
          ulp sin --reference exit             | unknown reference 'exit'
          ulp sin --reference pow              | differ in their number of arguments
          ulp sin --type f64                   | unknown type 'f64'
          ulp sin --every 0                   | --every must be from 1
          ulp sin --threads 0                  | --threads must be from 1
          ulp sin --from 2 --to 1              | no number is from 2.0 to 1.0
          ulp sin --from 1e6 --to 2e6 --type f16 | no f16 is in that range
          ulp pow --from 1                     | functions of one argument
          ulp sin --html no/such/folder/a.html | no/such/folder
          """)
  void refusesMistakes(String line, String message) {
    Outcome outcome = pudiannao(line);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(message);
  }

  @SuppressWarnings("unchecked")
  private static List<Map<String, Object>> results(String line) {
    Outcome outcome = pudiannao(line + " --json");
    assertThat(outcome.err()).isEmpty();
    return (List<Map<String, Object>>) JSON.std.mapFrom(outcome.out()).get("results");
  }
}
