package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pudiannao.cli.CommandTest.Outcome;
import tools.jackson.jr.ob.JSON;

@SuppressWarnings("unchecked")
class CompareTest {
  @TempDir Path folder;

  @Test
  void everyMethodIsRunOrSaysWhyNot() {
    Map<String, Object> study =
        JSON.std.mapFrom(CommandTest.pudiannao("compare asin fmax -n 300,5000 --json").out());
    List<Map<String, Object>> results = (List<Map<String, Object>>) study.get("results");
    assertThat(results).hasSize(2 * 4 + 2 * 3);
    assertThat((List<Map<String, Object>>) study.get("cannotServe"))
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("function", "fmax")
                    .containsEntry("method", "interpolation"));

    Map<String, Object> simt = results.get(0);
    Map<String, Object> mask = results.get(1);
    Map<String, Object> lines = results.get(2);
    Map<String, Object> scalar = results.get(3);
    Map<String, Object> alone =
        JSON.std.mapFrom(CommandTest.pudiannao("run asin -n 5000 --json").out());
    assertThat(simt).containsEntry("cycles", alone.get("cycles")).containsEntry("tempBytes", 0);
    assertThat(number(simt, "maxUlp")).isBetween(0.5, 1.0).isEqualTo(number(mask, "maxUlp"));
    assertThat(number(mask, "tempBytes")).isBetween(1.0, 8192.0);
    assertThat(number(mask, "cycles")).isBetween(number(simt, "cycles"), number(scalar, "cycles"));

    // Four times the segments leave about a sixteenth of the error.
    List<Map<String, Object>> tables = (List<Map<String, Object>>) lines.get("tables");
    assertThat(tables.get(3)).containsEntry("segments", 512).containsEntry("chosen", true);
    assertThat(number(tables.get(2), "medianUlp") / number(tables.get(3), "medianUlp"))
        .isBetween(8.0, 32.0);
  }

  @Test
  void aUsersKernelGetsTablesAndAPage() throws IOException {
    Path kernel =
        Files.writeString(
            folder.resolve("Steps.java"),
            """
            class Steps {
              private static final float[] LEVELS = {3, 1, 4};

              static float of(float x) {
                return x < 0.3f ? x : LEVELS[(int) x];
              }
            }
            """);
    Path page = folder.resolve("study.html");
    String line = "compare " + kernel + " -n 500 --html " + page;
    assertThat(CommandTest.pudiannao(line).err()).contains("throws at", "--from");

    Outcome outcome = CommandTest.pudiannao(line + " --from -1 --to 2.9");
    assertThat(outcome.out())
        .containsSubsequence("Figure 5", "Table 1", "Table 2", "Against the paper")
        .containsPattern("_f32 +\\[-1.0, 2.9] +\\d+ +\\d+ +0.00 ");
    assertThat(Files.readString(page)).contains("<svg", "Table 2").doesNotContain("src=", "=\"NaN");
  }

  private static double number(Map<String, Object> row, String key) {
    return ((Number) row.get(key)).doubleValue();
  }
}
