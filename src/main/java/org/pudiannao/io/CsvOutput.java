package org.pudiannao.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes CSV rows. Text that a spreadsheet would take for a formula gets a leading apostrophe. */
public final class CsvOutput {
  private final CsvWriter csv;

  /** Rows go straight to the writer, which the caller closes. */
  public CsvOutput(Writer writer) {
    csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(writer);
  }

  /** Writes a file, whole or not at all. */
  public static void write(Path file, Consumer<CsvOutput> rows) {
    OutputFile.write(
        file,
        draft -> {
          try (Writer writer = Files.newBufferedWriter(draft)) {
            rows.accept(new CsvOutput(writer));
          }
        });
  }

  /** Writes records that have the same keys in the same order, under a header of those keys. */
  public static void write(Path file, List<? extends Map<String, ?>> records) {
    write(
        file,
        csv -> {
          if (!records.isEmpty()) csv.row(records.getFirst().keySet());
          records.forEach(record -> csv.row(record.values()));
        });
  }

  /** Cells that are {@link Number}s are written as they are; all others are text. */
  public void row(Collection<?> cells) {
    csv.writeRecord(cells.stream().map(CsvOutput::cell).toList());
  }

  private static String cell(Object value) {
    String text = value.toString();
    boolean formula =
        !(value instanceof Number) && !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0;
    return formula ? "'" + text : text;
  }
}
