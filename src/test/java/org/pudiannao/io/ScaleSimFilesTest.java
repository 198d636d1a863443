package org.pudiannao.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Conv;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Memory;
import org.pudiannao.systolic.Window;

/** In these files a slash stands for a line break. */
class ScaleSimFilesTest {
  private static final String CONV_HEADER =
      "Layer name, IFMAP Height, IFMAP Width, Filter Height, Filter Width, Channels, Num Filter, Strides";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Layer,M,N,K,/a,1,2,3,/a,4,5,1024,",
        "a,1,2,3/a,4,5,1.024E+03/Total,5,7,1027",
        "My net/Exported,2024/,,,/LAYER;m;n;k/a;1;2;3/Block two/a;4.0;5;1024",
        "# a note, on K/# Layer,K,N,M/a,3,2,1/a,1024,5,4",
        "K,Name,N,M/3,a,2,1/\"1,024\",a,5,4",
        "Layer Name, M, N, K, Sparsity,/a, 1, 2, 3, 2:4,/a, 4, 5, 1024 # big, 1:4,",
        "a, 1, 2, 3, 2:4,/a, 4, 5, 1024, 1:4,"
      })
  void readsGemms(String text) throws IOException {
    assertThat(layers(text)).containsExactly(new Gemm("a", 1, 2, 3), new Gemm("a", 4, 5, 1024));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CONV_HEADER + ",//Title,/\tc,8,9,3,2,4,5,2,#dw",
        CONV_HEADER + ",,,Eh,Ew/,,,,,,,,,,,/c,8,9,3,2,4,5,2,,,3,4",
        "c,\u00a08,9,3,2,4,5,2,2:4,",
        "c\t8\t9\t3\t2\t4\t5\t2\t",
        "Layer,IFMAP Width,IFMAP Width,Filter Height,Filter Width,Channels,Num Filter,Strides/c,8,9,3,2,4,5,2"
      })
  void readsConvolutionsAndRoundsTheirOutputsUp(String text) throws IOException {
    assertThat(layers(text))
        .containsExactly(
            new Conv("c", 1, 4, 5, 1, new Window(8, 3, 2, 0, 1, 1), new Window(9, 2, 2, 0, 1, 1)));
  }

  @Test
  void readsTheOptionalColumns() throws IOException {
    String more = ",Stride Width,Padding,Padding Width,Dilation,Groups,Batch Size";
    assertThat(layers(CONV_HEADER + more + "/c,8,9,3,2,4,6,2,3,1,0,2,2,7/d,8,8,3,3,1,1,2,,same"))
        .containsExactly(
            new Conv("c", 7, 4, 6, 2, new Window(8, 3, 2, 1, 1, 2), new Window(9, 2, 3, 0, 0, 2)),
            new Conv("d", 1, 1, new Window(8, 3, 2, 0, 1, 1)));
    assertThat(layers("c_DP,5,5,3,3,4,2,1,2"))
        .containsExactly(
            new Conv("c_DP", 1, 4, 8, 4, Window.of(5, 3, 1, 0), Window.of(5, 3, 2, 0)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a,1,2,3//b,1,0,3 | :3: layer 'b': N (column 3) is '0'; it must be at least 1",
        "a,1,B,1,1,H,H,1 | :1: layer 'a': ifmap width (column 3) is 'B'",
        "L,M,N,K/a,M,N,K/b,1,2,3 | :2: layer 'a': M (column 2) is 'M'",
        "a,B,H,D/b,1,2,3 | :1: layer 'a': M (column 2) is 'B'",
        "a,5,5,7,7,1,1,4 | :1: layer 'a': the filter (7) is larger than its input (5)",
        "a,1.000,2,3 | M (column 2) is '1.000'",
        "a,#REF!,2,3/b,1,2,3 | M (column 2) is '#REF!'",
        "a,1,2 | K (column 4) is empty",
        "a,1,2,3,4,5 | 3 sizes (GEMM) or 7 (convolution), not 5",
        "a,9999999999,9999999999,9999999999 | :1: layer 'a': 'a' is too large",
        "Layer,M,N,K | has no layers"
      })
  void namesTheBadCell(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> layers(text))
        .withMessageContaining(message);
  }

  @Test
  void refusesAnEndlessTopology() throws IOException {
    Path endless = Files.writeString(folder.resolve("endless.csv"), "fc,1,2,3\n".repeat(200_001));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Topology.read(endless))
        .withMessageContaining("endless.csv:200001: a topology has at most 200000 rows");
  }

  @Test
  void readsConfigurations() throws IOException {
    String presets =
        "\ufeff[general]/run_name = x/[architecture_presets]/ArrayHeight:  12 /arraywidth = 14/IfmapSramSzkB: 1"
            + "/FilterSramSzkB: 2/OfmapSramSzkB: 3/IfmapOffset: 0/Dataflow : OS/Bandwidth : 10/MemoryBanks: 1"
            + "/[sparsity]/SparsitySupport : false/[run_presets]/InterfaceBandwidth: ";
    Accelerator expected = Accelerator.DEFAULT.withArray(12, 14).withDataflow(Dataflow.OS);
    Memory memory = new Memory(1024, 2048, 3072, 10);
    assertThat(ScaleSimConfig.read(file(presets + "USER")).design())
        .isEqualTo(expected.withMemory(memory));
    assertThat(ScaleSimConfig.read(file(presets + "CALC ")).design().memory().bandwidth())
        .isInfinite();
  }

  @ParameterizedTest
  @CsvSource({
    "SparsitySupport, true", "FilterCustomLayout, True", "UseRamulatorTrace, True",
        "MemoryBanks, 2",
    "ArrayHeight, 0", "ArrayHieght, 8", "Dataflow, rs", "IfmapSramSzkB, big"
  })
  void refusesSettingsByName(String key, String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ScaleSimConfig.read(file("[section]/" + key + " : " + value)))
        .withMessageContaining(":2: " + key + " is '" + value + "'");
  }

  private List<Layer> layers(String text) throws IOException {
    return Topology.read(file(text)).layers();
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("file"), text.replace("/", "\r\n"));
  }
}
