package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlumbingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1,2\n",
        "\ufeffa;b\r\n1;2",
        "sep=;\na;b\n1;2",
        "a\tb\n\n1\t2\n",
        "# a note; with, separators\n\"a\" ,\tb,\n,,\n\u00a01,\t2,\n"
      })
  void readsCsvAsPeopleSaveIt(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), text);
    assertThat(rows(file)).map(CsvRow::cells).containsExactly(List.of("a", "b"), List.of("1", "2"));
  }

  @Test
  void rowsKnowTheirLineAndKeepDecimalCommas() throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), "\n\n1,5\t2,5\n", UTF_16);
    CsvRow row = rows(file).getFirst();
    assertThat(row.cells()).containsExactly("1,5", "2,5");
    assertThat(row.error("no")).hasMessage(file + ":3: no");
  }

  @Test
  void aSpreadsheetsErrorIsNoComment() throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), "# note\n#DIV/0!,2\n#N/A\n");
    assertThat(rows(file))
        .map(CsvRow::cells)
        .containsExactly(List.of("#DIV/0!", "2"), List.of("#N/A"));
  }

  @Test
  void formulasStayText() {
    Path file = folder.resolve("out.csv");
    CsvOutput.write(file, csv -> csv.row(List.of("=1+1", -2, "a,b")));
    assertThat(file).hasContent("'=1+1,-2,\"a,b\"");
  }

  @Test
  void aFailedWriteKeepsTheOldFileAndLeavesNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("out.txt"), "old");
    OutputFile.Content failing =
        draft -> {
          Files.writeString(draft, "half");
          throw new IOException("the disk is full");
        };
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutputFile.write(file, failing))
        .withMessageEndingWith("out.txt: the disk is full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.txt");
  }

  @Test
  void namesWhatIsWrongWithAPath() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutputFile.check(folder))
        .withMessageContaining("it is a folder");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutputFile.check(folder.resolve("none/x")))
        .withMessageContaining("there is no folder");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rows(folder.resolve("x")))
        .withMessageContaining("there is no such file");
  }

  private static List<CsvRow> rows(Path file) {
    List<CsvRow> rows = new ArrayList<>();
    CsvInput.forEach(file, rows::add);
    return rows;
  }
}
