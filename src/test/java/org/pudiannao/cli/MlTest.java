package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.cli.CommandTest.pudiannao;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.cli.CommandTest.Outcome;
import org.pudiannao.io.ArrayLayout;
import org.pudiannao.io.ArrayReader;
import org.pudiannao.io.ArrayWriter;
import org.pudiannao.io.NumberType;
import tools.jackson.jr.ob.JSON;

class MlTest {
  private static final String PLANTS =
      "height,<b>kind</b>,mass/1,=herb,0.5/2,=herb,0.7/30,oak,900/40,oak,1200/35,oak,950";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"'', true", "--standardise, true", "--no-standardise, false"})
  void kMeansSaysWhetherItStandardised(String flag, boolean expected) throws IOException {
    String line = "ml kmeans --json --target 2 --train " + file("a.csv", PLANTS) + " " + flag;
    assertThat(JSON.std.mapFrom(pudiannao(line.strip()).out()))
        .containsEntry("standardised", expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.f32", "out.tsv"})
  void predictionsAreNotSavedUnderAnotherFormatsName(String name) {
    Path out = folder.resolve(name);
    assertThat(pudiannao("ml linreg -o " + out).err()).contains("save a .csv or a .npy");
    assertThat(out).doesNotExist();
  }

  @Test
  void theTimelineHasTheLogarithmsAndEndsWithTheReport() throws IOException {
    Path timeline = folder.resolve("t.json");
    String line = "ml bayes --json --target 2 --train " + file("a.csv", PLANTS);
    Object cycles =
        JSON.std.mapFrom(pudiannao(line + " --timeline " + timeline).out()).get("cycles");
    String events = Files.readString(timeline);
    assertThat(events).containsSubsequence("alu div", "wave 0", "mul tree acc");
    assertThat(
            Pattern.compile("\"cycle\":(\\d+),\"cycles\":(\\d+)")
                .matcher(events)
                .results()
                .mapToInt(at -> Integer.parseInt(at.group(1)) + Integer.parseInt(at.group(2)))
                .max())
        .hasValue((Integer) cycles);
  }

  @Test
  void theReportSaysWhatTheChipAndTheHostDid() {
    assertThat(pudiannao("ml linreg").out())
        .containsSubsequence(
            "wine", "R2", "0.61", "1,056 GOP/s", "without tiling", "solve", "total", "host: picks");
    Map<String, Object> fields = JSON.std.mapFrom(pudiannao("ml linreg --json").out());
    assertThat(fields).containsKeys("cycles", "r2", "gops", "joules", "untiledDmaBytes", "phases");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mass,height/0.6,1/1000,33",
        "1,0.6/33,1000",
        "Plants//,HEIGHT,Mass,note/0,1,0.6,x/1,33,1000,y",
        "height;<b>kind</b>;mass/1;=herb;0,6/33;oak;1000"
      })
  void wordsArePredictedForANamedTarget(String test) throws IOException {
    Path out = folder.resolve("out.csv");
    Path program = folder.resolve("p.mlu");
    Outcome outcome =
        pudiannao(
            ("ml knn -k 1 --target <b>kind</b> --train " + file("a.csv", PLANTS))
                + (" --test " + file("b.csv", test) + " -o " + out + " --program " + program));
    assertThat(outcome.err()).isEmpty();
    assertThat(out).hasContent("prediction\n'=herb\noak\n");
    assertThat(MluProgram.read(program).toAssembly()).isEqualTo(Files.readString(program));
  }

  @Test
  void npyGoesInAndOutWithTheHeldOutRows() throws IOException {
    double[] table = new double[20];
    for (int i = 0; i < table.length; i++) table[i] = i % 2 == 0 ? i / 2 + 1 : 3 * (i / 2 + 1);
    Path in = Files.createFile(folder.resolve("in.npy"));
    Path out = folder.resolve("out.npy");
    try (ArrayWriter writer =
        ArrayWriter.npy(in, ArrayLayout.of(NumberType.F8, List.of(10L, 2L)))) {
      writer.write(MemorySegment.ofArray(table));
    }
    assertThat(pudiannao("ml linreg --train " + in + " -o " + out).out()).contains("1.000");
    try (ArrayReader reader = ArrayReader.npy(out)) {
      assertThat(reader.read(table)).isEqualTo(4);
      assertThat(table[1] / table[0]).isBetween(2.99, 3.01);
      assertThat(table[3] / table[2]).isBetween(2.99, 3.01);
    }
  }

  @Test
  void allWritesOnePageAndSaysWhatDidNotSuit() throws IOException {
    Path page = folder.resolve("ml.html");
    Outcome outcome =
        pudiannao(
            "ml all --epochs 9 --target 2 --train " + file("a.csv", PLANTS) + " --html " + page);
    assertThat(outcome.status()).isZero();
    assertThat(Files.readString(page))
        .containsSubsequence("16-bit", "mixed", "32-bit", "dnn", "linreg: ", "is not a number")
        .contains("&lt;b&gt;kind")
        .doesNotContain("<b>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "knn | a,b,y/1,2,x/1,,x | a.csv:3: column 2 is empty",
        "knn | a,b,y/1,2,x/1,2, | a.csv:3: column 3 is empty",
        "knn | 1,2,x/1,2,3,x | a.csv:2: column 4 is one too many",
        "knn | a,b,y/1,2,x/1,two,x | a.csv:3: 'two' in column 2 is not a number",
        "knn | a,b,y/?,?,x/1,2,x | a.csv:2: '?' in column 1 is not a number",
        "knn | a,y/nan,x | a.csv:2: 'nan' in column 1 is not a number",
        "svm | 1,0/1,1/1,0/1,1/1,0/1,1/1,0/1,1/1,0/1,1/1,NA | a.csv:11: 'NA' in column 2 is text",
        "knn | 1,oak/1,oak/1,Oak./1,oak/1,oak/1,oak | a.csv:3: 'Oak.' in column 2 is nearly",
        "kmeans -k 3 | y,b/1,x/2,x/3,Total | 2 rows cannot fill",
        "linreg | a,y/1,2/1,x | a.csv:3: 'x' in column 2 is not a number",
        "knn | a,y | holds no rows",
        "knn --target z | a,y/1,x | has no column 'z'",
        "kmeans -k 3 | a,y/1,x | 1 rows cannot fill 3 clusters",
        "svm -k 3 | a,y/1,x | -k is for [knn, kmeans], not svm",
        "smv | a,y/1,x | did you mean 'svm'"
      })
  void badInputIsNamedAndNothingIsWritten(String line, String table, String message)
      throws IOException {
    Path out = folder.resolve("out.csv");
    Outcome outcome = pudiannao("ml " + line + " --train " + file("a.csv", table) + " -o " + out);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
    assertThat(out).doesNotExist();
  }

  private Path file(String name, String lines) throws IOException {
    String text = lines.replace("</", "<\0").replace('/', '\n').replace('\0', '/');
    return Files.writeString(folder.resolve(name), text + "\n");
  }
}
