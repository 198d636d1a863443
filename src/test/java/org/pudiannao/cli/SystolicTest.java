package org.pudiannao.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.cli.CommandTest.pudiannao;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pudiannao.io.TensorFile;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.Simulator;
import org.pudiannao.systolic.Tensor;
import tools.jackson.jr.ob.JSON;

class SystolicTest {
  @TempDir Path folder;

  @Test
  void runsWithNoFiles() {
    assertThat(run("").out())
        .containsSubsequence(
            "resnet50 on a 32x32 ws array", "conv1", "fc", "total", "3,857,973,248");
  }

  @Test
  void filesMayHaveAnAxisForOneGroup() {
    TensorFile.write(folder.resolve("a.npy"), Tensor.of(new byte[] {1, 2, 3, 4}, 1, 2, 2));
    TensorFile.write(folder.resolve("b.npy"), Tensor.of(new byte[] {5, 6}, 1, 2, 1));
    assertThat(run("--ifmap @/a.npy --filter @/b.npy -o @/c.npy").err()).isEmpty();
    assertThat(TensorFile.open(folder.resolve("c.npy")).read(DataType.INT32, _ -> {}).ints())
        .containsExactly(17, 39);
  }

  @Test
  void jsonHasTheKeysThatScriptsUse() {
    Map<Object, Object> layer = firstLayer("--gemm 10x8x12 --array 4x4 --schedule serial");
    assertThat(layer)
        .containsAllEntriesOf(
            Map.of(
                "name",
                "gemm",
                "macs",
                960,
                "cycles",
                6 * (10 + 10),
                "stallCycles",
                0,
                "sramIfmapReads",
                240,
                "sramFilterReads",
                96,
                "dramReads",
                216));
  }

  @ParameterizedTest
  @ValueSource(strings = {"int8", "f16", "bf16", "f32"})
  void savedOperandsGiveTheSameBitsOnTheOtherEngine(String type) {
    String design = "--array 4x3 --check --type " + type;
    Map<Object, Object> seeded = firstLayer(design + " --gemm 5x7x9 --engine clocked -o @/all");
    assertThat(seeded).containsKey("checksum").containsEntry("wrong", 0);
    String files = " --ifmap @/all/1-gemm-ifmap.npy --filter @/all/1-gemm-filter.npy -o @/c.npy";
    assertThat(firstLayer(design + files)).isEqualTo(seeded);
    assertThat(folder.resolve("c.npy"))
        .hasSameBinaryContentAs(folder.resolve("all/1-gemm-ofmap.npy"));
  }

  @Test
  void fourAxesMakeAConvolution() {
    TensorFile.write(
        folder.resolve("x.npy"), Tensor.of(new float[] {1, 2, 3, 4, 5, 6}, 1, 2, 1, 3));
    TensorFile.write(folder.resolve("w.npy"), Tensor.of(new float[] {1, 10, 1, 0.5f}, 2, 1, 1, 2));
    assertThat(run("--ifmap @/x.npy --filter @/w.npy --stride 2 --padding 0x1 -o @/y.npy").err())
        .isEmpty();
    assertThat(TensorFile.open(folder.resolve("y.npy")).read(DataType.F32, _ -> {}).floats())
        .containsExactly(10, 32, 2, 8);
    assertThat(run("--ifmap @/x.npy --filter @/w.npy --type int8").err())
        .contains("w.npy: element 3 is 0.5");
  }

  @Test
  void roundingAnOperandIsReportedOnce() {
    TensorFile.write(folder.resolve("x.npy"), Tensor.of(new float[] {0.1f, 0.5f}, 1, 2));
    assertThat(run("--gemm 1x1x2 --array 2x2 --ifmap @/x.npy --type bf16 --html @/p.html").err())
        .containsOnlyOnce("x.npy: 1 value(s) were rounded to bf16");
  }

  @Test
  void namesStayTextInEveryOutput() throws IOException {
    Files.writeString(folder.resolve("net.csv"), "=<b>x</b>,2,2,2");
    assertThat(run("-t @/net.csv --array 2x2 --csv @/out.csv --html @/out.html").status()).isZero();
    assertThat(folder.resolve("out.csv")).content().contains("\n'=<b>x</b>,1,2,2,2,8,1,6,");
    assertThat(folder.resolve("out.html"))
        .content()
        .contains("Roofline", "meshFrames = [[", "&lt;b&gt;x")
        .doesNotContain("<b>");
  }

  @Test
  void aStreamKeepsWeightsAndWritesAWaveform() {
    TensorFile.write(folder.resolve("a.npy"), Tensor.of(new byte[] {1, 2}, 1, 2));
    TensorFile.write(folder.resolve("b.npy"), Tensor.of(new byte[] {3, 4, 5, 6}, 2, 2));
    assertThat(run("stream @/a.npy:@/b.npy @/b.npy --vcd @/mesh.vcd").out())
        .containsSubsequence("[[13, 16]]", "(kept) = [[29, 36], [45, 56]]", "7 cycles");
    assertThat(folder.resolve("mesh.vcd"))
        .content()
        .containsSubsequence(
            "$scope module pe_1_1",
            "$var integer 32 g south",
            "#5000",
            "b10000 g\n",
            "#7000",
            "b111000 g\n")
        .doesNotContain("#8000");
  }

  @Test
  void dataflowsStandSideBySide() {
    assertThat(run("dataflows --conv 11x4").out())
        .containsSubsequence("mac-os", "line-ws", "k-tree", "n-systolic", "mesh-is")
        .doesNotContain("WRONG");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-t resnet5 | did you mean",
        "-t @/none.csv | there is no such file",
        "--array 0x4 | --array 0x4: the array's rows must be from 1",
        "--array 4 | write it as ROWSxCOLUMNS",
        "--sram 1K,2K | use 'pudiannao sweep'",
        "--bandwidth 0 | the bandwidth must be above 0",
        "--engine counts --check | need --engine values",
        "-o @/y.npy | choose one with --layer",
        "--gemm 2x2x2 -o @/y.csv | use --csv",
        "--vcd @/w.vcd | a waveform holds up to",
        "--csv @/x --html @/x | is named twice",
        "--layer conv9 | has no layer",
        "--array 2x2 dataflows | put the options after",
        "stream a | the first product needs weights"
      })
  void badUsageIsNamedAndLeavesNoFile(String options, String message) {
    CommandTest.Outcome outcome = run(options);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  /** With only the library on its path, and other vectors or none. */
  @ParameterizedTest
  @ValueSource(strings = {"-XX:-UseFMA", "--add-modules=jdk.incubator.vector -XX:MaxVectorSize=16"})
  void anotherJvmGivesTheSameBits(String flags) throws Exception {
    String program =
        """
        import module java.base;
        import org.pudiannao.systolic.*;

        void main() {
          Simulator simulator = new Simulator(Accelerator.DEFAULT.withArray(5, 9).withType(DataType.F32));
          Layer layer = new Gemm("gemm", 7, 19, 23);
          Tensor a = Tensor.random(DataType.F32, 1, 7, 23), b = Tensor.random(DataType.F32, 2, 23, 19);
          IO.print(Arrays.hashCode(simulator.values(layer, a, b).ofmap().floats()) + " ");
          IO.print(Arrays.hashCode(simulator.clocked(layer, a, b).ofmap().floats()));
        }
        """;
    List<String> command = new ArrayList<>(List.of(flags.split(" ")));
    command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-cp",
            "target/classes",
            Files.writeString(folder.resolve("User.java"), program).toString()));
    byte[] out = new ProcessBuilder(command).start().getInputStream().readAllBytes();
    Tensor ofmap =
        new Simulator(Accelerator.DEFAULT.withArray(5, 9).withType(DataType.F32))
            .values(
                new Gemm("gemm", 7, 19, 23),
                Tensor.random(DataType.F32, 1, 7, 23),
                Tensor.random(DataType.F32, 2, 23, 19))
            .ofmap();
    int hash = Arrays.hashCode(ofmap.floats());
    assertThat(out).asString(UTF_8).isEqualTo(hash + " " + hash);
  }

  private Map<Object, Object> firstLayer(String options) {
    List<?> layers = (List<?>) JSON.std.mapFrom(run(options + " --json").out()).get("layers");
    return Map.copyOf((Map<?, ?>) layers.getFirst());
  }

  /** An @ stands for the test's folder. */
  private CommandTest.Outcome run(String options) {
    return pudiannao("systolic " + options.replace("@", folder.toString()));
  }
}
