package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Setting;
import org.pudiannao.cli.CommandTest.Outcome;
import org.pudiannao.vecmath.VecMath;
import tools.jackson.jr.ob.JSON;

/** In a command line here, ~ is the test's folder. */
class RunTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          relu | 1.5/-2/nan/                     | 1.5/0.0/NaN/
          relu | Title//a;b/1,5;-2/;/3;4e1/      | 1.5,0.0/3.0,40.0/
          relu | a,b/1,5/                        | 1.0,5.0/
          relu | x/"0,25"/inf/                   | 0.25/Infinity/
          relu | 1.0e+00 2.5/-inf 4.0/           | 1.0,2.5/0.0,4.0/
          fmax | 1,5/7,2/                        | 5.0/7.0/
          """)
  void tablesKeepTheirShape(String function, String in, String out) throws IOException {
    write("in.csv", in);
    run("run " + function + " -i ~/in.csv -o ~/out.csv");
    assertThat(folder.resolve("out.csv")).hasContent(out.replace('/', '\n'));
  }

  @Test
  void everyKindOfFileCarriesTheSameValues() throws IOException {
    write("0.csv", "0.5,1,2/3,4,65504/");
    List<String> chain =
        List.of(
            "0.csv", "1.npy", "2.npy --type f16", "3.f16", "4.f32", "5.bin --type f32", "6.csv");
    for (int i = 1; i < chain.size(); i++) {
      run("run relu -i ~/" + chain.get(i - 1).split(" ", -1)[0] + " -o ~/" + chain.get(i));
    }
    assertThat(folder.resolve("3.f16")).hasSize(12);
    assertThat(folder.resolve("6.csv")).hasContent("0.5\n1.0\n2.0\n3.0\n4.0\n65504.0\n");
  }

  @Test
  void aStreamedFileCostsTheCyclesOfOneRun() throws IOException {
    int count = 600_001;
    Files.write(folder.resolve("in.f32"), new byte[4 * count]);
    try (Device device = Device.open()) {
      long cycles = device.run(VecMath.RELU, new float[count], new float[count]).cycles();
      assertThat(json("run relu -i ~/in.f32")).containsEntry("cycles", (int) cycles);
    }
  }

  @Test
  void aLongFileIsJudgedOnASampleUnlessAsked() throws IOException {
    Files.write(folder.resolve("in.f32"), new byte[4 * 1_100_000]);
    assertThat(run("run relu -i ~/in.f32").out()).contains("0.000 ULP in a sample of 366,667");
    assertThat(json("run relu -i ~/in.f32 --ulp")).containsEntry("ulpElements", 1_100_000);
    assertThat(json("run relu -n 1100000")).containsEntry("ulpElements", 1_100_000);
    assertThat(json("run relu -n 9 --no-ulp")).doesNotContainKey("maxUlp");
  }

  @Test
  void aMissingValueOfALoneColumnIsNotSkipped() throws IOException {
    write("in.csv", "x/0.5//\"\"/2.5/");
    assertThat(CommandTest.pudiannao(expand("run relu -i ~/in.csv")).err())
        .contains("in.csv:4: this value is missing");
  }

  @Test
  void roundingAnInputIsReported() throws IOException {
    write("in.csv", "0.1/0.5/");
    assertThat(run("run relu -i ~/in.csv --type f16").err())
        .contains("in.csv: 1 value(s) were rounded to f16");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          relu -i ~/in.csv            | 1/2/x3/        | in.csv:3: 'x3' in column 1 is not a number
          relu -i ~/in.csv            | 1.0,2/3/       | in.csv:2: this row has 1 cells
          relu -i ~/in.csv            | 0,5/1,25/      | may be two numbers or one with a decimal comma
          relu -i ~/in.csv            | NA/1/          | in.csv:1: 'NA'
          relu -i ~/in.csv            | x/about 0.5/1/ | in.csv:2: 'about 0.5'
          relu -i ~/in.csv            | 1e39/          | too large for f32
          relu -i ~/in.csv --type f16 | 1/70000/       | element 1 is too large for f16
          fmax -i ~/in.csv            | 1/2/           | takes two inputs
          relu -i ~/none.npy          | 1              | there is no such file
          relu -i ~/in.xls            | 1              | cannot tell what kind of file
          relu -c ~/in.csv            | rows = 2/row=3 | in.csv:2: unknown setting 'row'
          relu -c ~/in.csv            | rows = 65      | in.csv:1: rows must be from 1 to 64
          relu -c ~/in.csv            | version = 2    | reads version 1
          relu -n 9 --trace 1,0       | 1              | no element there
          relu -n 9 --trace 0,16      | 1              | PE 0,16 is not among
          relu --timeline ~/out.csv   | 1              | out.csv is named twice
          relu -i ~/out.csv           | 1              | out.csv is named twice
          ~/out.csv                   | 1              | out.csv is named twice
          ~/in.csv                    | 1              | in.csv:1:1: assembly starts with
          """)
  void badInputLeavesTheOutputAlone(String line, String in, String message) throws IOException {
    write("in.csv", in);
    write("out.csv", "old");
    Outcome outcome = CommandTest.pudiannao(expand("run " + line + " -o ~/out.csv"));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
    assertThat(folder.resolve("out.csv")).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void theChipChangesCyclesAndNeverResults() throws IOException {
    write("chip.cfg", ChipConfig.DEFAULT.with(Setting.FLOAT_LATENCY, 9).toString());
    Object usual = json("run tanh -n 5000 -o ~/usual.f32").get("cycles");
    for (String chip : List.of("--array 1x1", "--array 7x13", "--array 64x64", "-c ~/chip.cfg")) {
      assertThat(json("run tanh -n 5000 -o ~/other.f32 " + chip).get("cycles")).isNotEqualTo(usual);
      assertThat(folder.resolve("other.f32")).hasSameBinaryContentAs(folder.resolve("usual.f32"));
    }
  }

  @Test
  void aHelpersTestIsListedAtItsCaller() {
    assertThat(run("compile exp").out()).contains("Exp.java:").doesNotContain("Bits.java");
  }

  @Test
  void compiledAssemblyRunsAsTheFunctionDoes() {
    run("compile asin -o ~/asin.pasm");
    assertThat(json("run ~/asin.pasm -n 3000").get("cycles"))
        .isEqualTo(json("run asin -n 3000").get("cycles"));
  }

  @Test
  @SuppressWarnings("unchecked")
  void insightChangesNoCounter() throws IOException {
    write("in.csv", "0.5/3/-7/".repeat(400));
    String line = "run examples/chip/huber.pasm -i ~/in.csv";
    Map<String, Object> plain = json(line);
    Map<String, Object> seen = json(line + " --lanes --trace 0,1,3 --timeline ~/t.json");
    assertThat(seen.get("laneUtilisation")).isEqualTo(plain.get("laneUtilisation"));
    int cycles = (int) plain.get("cycles");
    assertThat(seen).containsEntry("cycles", cycles);
    assertThat(((Number) plain.get("joules")).doubleValue())
        .isCloseTo(0.596e-9 * cycles, within(1e-15));
    assertThat(seen.get("predicates"))
        .isEqualTo(List.of(Map.of("bundle", 2, "instruction", "fle p0, r1, 1.0", "lanes", 400)));
    // Element 769 is a 3.
    assertThat(run(line + " --trace 0,1,3").out())
        .containsSubsequence("r0 = 3.0", "p0 = false", "(disabled)", "r2 = 2.5", "out = 2.5");

    Map<Object, Integer> ends = new HashMap<>();
    Object events = JSON.std.mapFrom(Files.readString(folder.resolve("t.json"))).get("traceEvents");
    for (Map<String, Object> event : (List<Map<String, Object>>) events) {
      if (!event.get("ph").equals("X")) continue;
      Map<String, Integer> args = (Map<String, Integer>) event.get("args");
      assertThat(args.get("cycle")).isGreaterThanOrEqualTo(ends.getOrDefault(event.get("tid"), 0));
      ends.put(event.get("tid"), args.get("cycle") + args.get("cycles"));
    }
    assertThat(ends).containsValue(cycles);
  }

  private void write(String name, String lines) throws IOException {
    Files.writeString(folder.resolve(name), lines.replace('/', '\n'));
  }

  private String expand(String line) {
    return line.replace("~", folder.toString());
  }

  private Outcome run(String line) {
    Outcome outcome = CommandTest.pudiannao(expand(line));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  private Map<String, Object> json(String line) {
    return JSON.std.mapFrom(run(line + " --json").out());
  }
}
