package org.pudiannao.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A CSV table of numbers, below any title and header. It is checked and copied to a temporary file
 * of floats first, so that its shape is known and it streams as any other array does.
 */
final class CsvNumbers {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][-+]?[0-9]++)?");
  private static final Pattern POINTED = Pattern.compile("-?([0-9]+\\.[-+0-9e]+|nan|inf)");
  private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9][0-9]{0,2},[0-9]{3}");
  private static final Pattern WHOLE_AND_FRACTION =
      Pattern.compile("[-+]?[0-9]+,[0-9]+([eE][-+]?[0-9]+)?");

  /** A cell that was meant as a value, and so is no heading. */
  private static final Pattern VALUE =
      Pattern.compile("(?i)[-+−]?(\\.?\\p{Nd}.*|nan|inf|infinity|n/?a|null|none|#.*)");

  private static final Pattern HOLDS_FRACTION =
      Pattern.compile("(^|[^\\w.,])[0-9]+[.,][0-9]+($|[^\\w.,])");

  private final ArrayWriter copy;
  private final float[] pending = new float[4096];
  private int held;
  private long rows;
  private int columns;
  private int skipped;
  private @Nullable CsvRow header;

  /** The first row, while every row could be one number with a decimal comma. */
  private @Nullable CsvRow doubtful;

  private CsvNumbers(ArrayWriter copy) {
    this.copy = copy;
  }

  /** If {@code pairs} are expected, two columns of whole numbers are taken as just that. */
  static ArrayReader open(Path file, boolean pairs) {
    try {
      Path copy = Files.createTempFile("pudiannao", ".f32");
      copy.toFile().deleteOnExit();
      try (ArrayWriter writer = ArrayWriter.raw(copy, ArrayLayout.of(NumberType.F4, List.of()))) {
        List<Long> shape = new CsvNumbers(writer).read(file, pairs);
        FileChannel channel = FileChannel.open(copy, READ, DELETE_ON_CLOSE);
        return new ArrayReader(file, channel, ArrayLayout.of(NumberType.F4, shape));
      }
    } catch (IOException e) {
      throw noCopy(e);
    }
  }

  private List<Long> read(Path file, boolean pairs) {
    CsvInput.forEach(file, CsvInput.MISSING::equals, row -> take(splitAtBlanks(row)));
    flush();
    if (rows == 0) throw new IllegalArgumentException(file + " holds no numbers");
    if (doubtful != null && !pairs) {
      throw doubtful.error(
          "'"
              + String.join(",", doubtful.cells())
              + "' may be two numbers or one with a decimal comma; write decimal points, or head"
              + " both columns with a name");
    }
    long width = (long) columns - skipped;
    return width == 1 ? List.of(rows) : List.of(rows, width);
  }

  /** As numpy.savetxt writes them. Each number has a point, so no blank here groups thousands. */
  static CsvRow splitAtBlanks(CsvRow row) {
    if (row.cells().size() > 1 || row.cell(0).indexOf(' ') < 0) return row;
    List<String> words = List.of(row.cell(0).split(" +", -1));
    boolean numbers = words.stream().allMatch(POINTED.asMatchPredicate());
    return numbers ? new CsvRow(row.file(), row.line(), ' ', words) : row;
  }

  private void take(CsvRow row) {
    if (row.cells().isEmpty()) {
      boolean lone = rows > 0 ? columns == 1 : header != null && header.cells().size() == 1;
      if (lone) throw row.error("this value is missing; write nan, or delete the line");
      return;
    }
    List<String> cells = row.cells();
    if (rows == 0 && cells.stream().noneMatch(VALUE.asMatchPredicate())) {
      header = row;
      return;
    }
    if (rows++ == 0) {
      columns = cells.size();
      boolean named = header != null && header.cells().size() == columns;
      if (named && header != null) skipped = DataColumns.skipped(header.cells());
      if (columns == 2 && !named && row.separator() == ',') doubtful = row;
      // A lone "about 0.5" just above the numbers is the first of them, not their name.
      if (header != null
          && named
          && columns == 1
          && HOLDS_FRACTION.matcher(header.cell(0)).find()) {
        throw error(header, 0, "is not a number; if it is a heading, start its line with #");
      }
    }
    if (cells.size() != columns) {
      throw row.error(
          "this row has "
              + cells.size()
              + " cells and the first has "
              + columns
              + (row.separator() == ',' ? "; if a comma is a decimal one, write a point" : ""));
    }
    if (doubtful != null && !WHOLE_AND_FRACTION.matcher(String.join(",", cells)).matches()) {
      doubtful = null;
    }
    for (int column = skipped; column < columns; column++) {
      if (held == pending.length) flush();
      pending[held++] = number(row, column);
    }
  }

  /** Whether a cell is a finite number, in some spelling. */
  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell.replace('−', '-').replace(',', '.')).matches();
  }

  /** A cell with Java's minus sign and decimal point. */
  static String plain(CsvRow row, int column) {
    String cell = row.cell(column).replace('−', '-');
    if (cell.indexOf(',') < 0) return cell;
    if (row.separator() != ';' && GROUPED.matcher(cell).matches()) {
      throw error(row, column, "may have a decimal comma or a thousands separator; use neither");
    }
    return cell.replace(',', '.');
  }

  private static float number(CsvRow row, int column) {
    String cell = plain(row, column);
    float value = Decimals.toFloat(cell);
    if (!Float.isNaN(value)) {
      if (Float.isInfinite(value)) throw error(row, column, "is too large for f32");
      return value;
    }
    return switch (cell.toLowerCase(Locale.ROOT)) {
      case "nan", "-nan" -> Float.NaN;
      case "inf", "+inf", "infinity", "+infinity" -> Float.POSITIVE_INFINITY;
      case "-inf", "-infinity" -> Float.NEGATIVE_INFINITY;
      default -> throw error(row, column, "is not a number");
    };
  }

  static IllegalArgumentException error(CsvRow row, int column, String problem) {
    return row.error("'" + row.cell(column) + "' in column " + (column + 1) + " " + problem);
  }

  private static IllegalArgumentException noCopy(IOException e) {
    return FileProblem.writing(Path.of(System.getProperty("java.io.tmpdir"), "a copy"), e);
  }

  private void flush() {
    try {
      copy.write(MemorySegment.ofArray(pending).asSlice(0, (long) held * Float.BYTES));
      held = 0;
    } catch (IOException e) {
      throw noCopy(e);
    }
  }
}
