package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CommentStrategy;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Reads CSV files as people save them: with commas, semicolons or tabs, any line ending, a byte
 * order mark, padded cells, empty rows and {@code #} comment lines. Titles and headers are rows
 * like any other.
 */
public final class CsvInput {
  /** A line of one empty cell, which is how pandas writes a missing value of a lone column. */
  static final String MISSING = "\"\"";

  private static final int SAMPLE_BYTES = 1 << 16;
  private static final Pattern SEPARATING_TAB = Pattern.compile("[^,\\s] *\t+ *[^,\\s]");

  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z][A-Z/0]*[!?])");

  private CsvInput() {}

  /** Streams every row that has something in it. */
  public static void forEach(Path file, Consumer<CsvRow> action) {
    forEach(file, _ -> false, action);
  }

  /** Comment lines that are wanted come as rows too, and {@link #MISSING} as one with no cells. */
  static void forEach(Path file, Predicate<String> wanted, Consumer<CsvRow> action) {
    try (InputStream in = Files.newInputStream(file)) {
      forEach(file, in, wanted, action);
    } catch (IOException e) {
      throw FileProblem.reading(file, e);
    }
  }

  /** Reads a file that is already open, and leaves it so. */
  static void forEach(
      Path file, InputStream open, Predicate<String> wanted, Consumer<CsvRow> action)
      throws IOException {
    InputStream in = new BufferedInputStream(open);
    try {
      char separator = separator(in);
      for (CsvRecord record : format(separator).ofCsvRecord(in)) {
        List<String> cells =
            cells(record.isComment() ? uncommented(record, separator, wanted) : record.getFields());
        if (cells.isEmpty()
            ? !(isMissing(record) && wanted.test(MISSING))
            : cells.equals(List.of("sep="))) {
          continue;
        }
        action.accept(new CsvRow(file, record.getStartingLineNumber(), separator, cells));
      }
    } catch (UncheckedIOException | CsvParseException e) {
      String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
      throw new IllegalArgumentException(file + " is not readable as CSV: " + cause, e);
    }
  }

  private static boolean isMissing(CsvRecord record) {
    return !record.isComment() && record.getFields().equals(List.of(""));
  }

  private static CsvReader.CsvReaderBuilder format(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .commentStrategy(CommentStrategy.READ)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false);
  }

  /** Semicolons or tabs win if most lines have them, since commas may then be decimal ones. */
  private static char separator(InputStream in) throws IOException {
    in.mark(SAMPLE_BYTES);
    String sample = new String(in.readNBytes(SAMPLE_BYTES), ISO_8859_1).replace("\0", "");
    in.reset();
    List<String> lines =
        sample.replaceAll("\"[^\"]*+\"", "_").lines().filter(l -> !l.startsWith("#")).toList();
    long commas = lines.stream().filter(line -> line.contains(",")).count();
    if (2 * lines.stream().filter(line -> line.contains(";")).count() > commas) return ';';
    return 2 * lines.stream().filter(SEPARATING_TAB.asPredicate()).count() > commas ? '\t' : ',';
  }

  /** Whether text that starts with # is a note, and not a spreadsheet's error such as #N/A. */
  static boolean isNote(String text) {
    return !SPREADSHEET_ERROR.matcher(text).lookingAt();
  }

  private static List<String> uncommented(
      CsvRecord comment, char separator, Predicate<String> wanted) {
    String line = "#" + comment.getField(0);
    if (isNote(line) && !wanted.test(line)) return List.of();
    return format(separator)
        .commentStrategy(CommentStrategy.NONE)
        .ofSingleCsvRecord(line)
        .getFields();
  }

  private static List<String> cells(List<String> fields) {
    List<String> cells = new ArrayList<>(fields.size());
    for (String field : fields) cells.add(field.replace('\u00a0', ' ').strip());
    while (!cells.isEmpty() && cells.getLast().isEmpty()) cells.removeLast();
    return cells;
  }
}
