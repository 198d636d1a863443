package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.cli.CommandTest.pudiannao;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignSweepTest {
  private static final String SPACE =
      "-t alexnet --array 8..32x8..24:8 --dataflow os,ws,is --sram 16K..1M --bandwidth 4,12.5,unlimited";

  @TempDir Path folder;

  @Test
  void aSweepCutOffAnywhereResumesToTheSameFileAndFronts() throws IOException {
    String fronts = sweep(SPACE).out();
    String whole = Files.readString(file());
    assertThat(whole.lines().toList()).hasSize(1 + 9 * 3 * 7 * 3).doesNotHaveDuplicates();
    int header = whole.indexOf('\n') + 1;
    for (int cut :
        new int[] {
          0, 9, header, header + 5, whole.length() / 2, whole.length() - 1, whole.length()
        }) {
      Files.writeString(file(), whole.substring(0, cut));
      assertThat(sweep(SPACE).out()).isEqualTo(fronts);
      assertThat(file()).hasContent(whole);
    }
  }

  @Test
  void aWiderSweepAddsOnlyWhatIsNew() throws IOException {
    sweep("--gemm 10x8x12 --array 4x4 --schedule serial");
    sweep(
        "--gemm 10x8x12 --array 2x2,4x4,2x2 --schedule serial --html "
            + folder.resolve("page.html"));
    List<String> lines = Files.readAllLines(file());
    assertThat(lines).hasSize(3);
    assertThat(lines.get(1))
        .startsWith("4,4,ws,serial,int8,65536,65536,65536,unlimited,120,0,0.5,536,");
    assertThat(folder.resolve("page.html")).content().contains("Pareto front", "2x2", "4x4");
  }

  @Test
  void aFileOfSomethingElseIsLeftAlone() throws IOException {
    sweep("--gemm 10x8x12 --array 4x4");
    String rows = Files.readString(file());
    assertThat(sweep("--gemm 10x8x13 --array 4x4").err())
        .contains(":2: this row is for another workload");
    assertThat(sweep("--gemm 10x8x12 --array 8x8").err())
        .contains(":2: this row has a design outside");
    assertThat(file()).hasContent(rows);
    Files.writeString(file(), "my notes");
    assertThat(sweep(SPACE).err()).contains("is not a sweep's file");
    assertThat(file()).hasContent("my notes");
  }

  private CommandTest.Outcome sweep(String options) {
    return pudiannao("sweep " + options + " --csv " + file());
  }

  private Path file() {
    return folder.resolve("sweep.csv");
  }
}
