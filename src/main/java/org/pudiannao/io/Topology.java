package org.pudiannao.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.pudiannao.systolic.Layer;

/**
 * The layers of a SCALE-Sim topology file.
 *
 * @param ignoredColumns the headings that mean nothing here
 */
public record Topology(List<Layer> layers, List<String> ignoredColumns) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d.,]*");

  /** A name and three sizes make the shortest layer. */
  private static final int FEWEST_CELLS = 4;

  private static final int MOST_ROWS = 200_000;

  public static Topology read(Path file) {
    List<CsvRow> rows = new ArrayList<>();
    CsvInput.forEach(
        file,
        comment -> rows.isEmpty() && isCommentedHeader(comment),
        row -> {
          if (rows.size() == MOST_ROWS) {
            throw row.error("a topology has at most " + MOST_ROWS + " rows; split it");
          }
          rows.add(row);
        });
    if (rows.size() > 1 && rows.getLast().cell(0).matches("(?i)totals?:?")) rows.removeLast();
    List<Layer> layers = new ArrayList<>();
    Set<String> ignored = new LinkedHashSet<>();
    TopologyLayout layout = TopologyLayout.NO_HEADER;
    for (int i = firstRow(rows); i < rows.size(); i++) {
      CsvRow row = withoutNote(rows.get(i));
      if (isHeader(rows.get(i), !layout.equals(TopologyLayout.NO_HEADER) || !layers.isEmpty())) {
        layout = new TopologyLayout(rows.get(i).cells());
        ignored.addAll(layout.ignored());
      } else if (!isTitle(row)) {
        layers.add(new TopologyRow(row, layout.places(row)).layer());
      }
    }
    if (layers.isEmpty()) {
      throw new IllegalArgumentException(
          file
              + " has no layers; a row is 'name, M, N, K' or 'name, ifmap height, ifmap width,"
              + " filter height, filter width, channels, filters, stride'");
    }
    return new Topology(layers, List.copyOf(ignored));
  }

  /** Whatever stands above the header is a title, unless it has the sizes of a layer. */
  private static int firstRow(List<CsvRow> rows) {
    for (int i = 0; i < rows.size() && numbers(rows.get(i)) < FEWEST_CELLS - 1; i++) {
      if (numbers(rows.get(i)) == 0 && new TopologyLayout(rows.get(i).cells()).knownColumns() > 2) {
        return i;
      }
    }
    return 0;
  }

  /** Lower down, only a row that heads the names is a header: 'fc, M, N, K' is a template. */
  private static boolean isHeader(CsvRow row, boolean lowerDown) {
    if (row.cells().size() < FEWEST_CELLS - 1 || numbers(row) > 0) return false;
    TopologyLayout layout = new TopologyLayout(row.cells());
    return layout.knownColumns() > 1 && (!lowerDown || layout.namesLayers());
  }

  /** NumPy, for one, writes its header as a comment. */
  private static boolean isCommentedHeader(String comment) {
    TopologyLayout layout = new TopologyLayout(List.of(comment.split("[,;\t]", -1)));
    return layout.isComplete();
  }

  private static boolean isTitle(CsvRow row) {
    return row.cells().stream().skip(1).allMatch(String::isEmpty);
  }

  private static long numbers(CsvRow row) {
    return row.cells().stream().filter(NUMBER.asMatchPredicate()).count();
  }

  /** A # after the name starts a note, which runs to the end of the row. */
  private static CsvRow withoutNote(CsvRow row) {
    for (int i = 1; i < row.cells().size(); i++) {
      int note = row.cell(i).indexOf('#');
      if (note < 0 || !CsvInput.isNote(row.cell(i).substring(note))) continue;
      List<String> cells = new ArrayList<>(row.cells().subList(0, i));
      cells.add(row.cell(i).substring(0, note).strip());
      return new CsvRow(row.file(), row.line(), row.separator(), cells);
    }
    return row;
  }
}
