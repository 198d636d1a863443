package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.accuracy.BuiltIn;
import tools.jackson.jr.ob.JSON;

class CommandTest {
  record Outcome(int status, String out, String err) {}

  static Outcome pudiannao(String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine(line.split(" "))
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(line.split(" "));
    return new Outcome(status, out.toString(), err.toString());
  }

  @Test
  void runReportsOnAMillionElements() {
    Outcome outcome = pudiannao("run sin");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .startsWith("sin: 1,000,000 f32 elements, fast engine")
        .containsSubsequence(
            "cycles",
            "lane utilisation",
            "slot utilisation",
            "4,000,000 out",
            "largest error",
            "host time");
  }

  @ParameterizedTest
  @EnumSource(names = {"SIN", "ASIN", "POW", "FMAX"})
  void jsonIsTheSameFromBothEngines(BuiltIn function) {
    String line = "run " + function.name() + " --json --type F16 -n 3001 --set rows=3 --engine ";
    Map<String, Object> fast = JSON.std.mapFrom(pudiannao(line + "fast").out());
    Map<String, Object> interpreted = JSON.std.mapFrom(pudiannao(line + "interpreter").out());
    assertThat(fast).containsEntry("elements", 3001).containsEntry("dmaBytesOut", 6002);
    assertThat(((Number) fast.get("maxUlp")).doubleValue()).isBetween(0.0, 0.501);
    for (String key : new String[] {"cycles", "laneUtilisation", "slotUtilisation", "maxUlp"}) {
      assertThat(fast.get(key)).isNotNull().isEqualTo(interpreted.get(key));
    }
  }

  @Test
  void compileShowsBranchesPredicatesAndBundles() {
    assertThat(pudiannao("compile asin").out())
        .containsSubsequence(
            "lower bound",
            "Source branches",
            "Asin.java:",
            "if (a < NEAR_ONE)",
            " p0  |x| < 0.546875",
            "!p0  0.546875 <= |x| or x is NaN",
            "Predicates",
            "flt p0",
            "Bundles",
            "load",
            "@!p0 fsqrt",
            "store");
    assertThat(pudiannao("compile fmax").out()).contains("x is not NaN; y is NaN");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run sni                        | unknown function 'sni'; did you mean 'sin'?
          compile max                    | did you mean 'fmax'?
          run sin --type f64             | unknown type 'f64'
          run sin -n -1                  | --elements must be from 0 to
          run sin -n 99999999999         | --elements must be from 0 to
          run sin --set row=2            | did you mean 'rows'?
          run sin --set rows=65          | rows must be from 1 to 64
          run sin --json --set registers=2 | storage registers, and a PE has 2
          compile sin --set inst-bytes=16 | InstBuf holds 16
          run                            | Missing required parameter
          """)
  void badInputGetsAMessageAndNoOutput(String line, String message) {
    Outcome outcome = pudiannao(line);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(message).doesNotContain("Exception");
  }
}
