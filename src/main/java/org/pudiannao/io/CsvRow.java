package org.pudiannao.io;

import java.nio.file.Path;
import java.util.List;

/**
 * A row of a CSV file, which knows its place for the sake of error messages.
 *
 * @param line counted from 1
 * @param cells without surrounding blanks, and without the empty cells that end the row
 */
public record CsvRow(Path file, long line, char separator, List<String> cells) {
  /** The cell in a column, counted from 0; empty beyond the row's end. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Bad input, reported at this row's file and line. */
  public IllegalArgumentException error(String message) {
    return new IllegalArgumentException(file + ":" + line + ": " + message);
  }
}
