package org.pudiannao.io;

import static org.pudiannao.io.TopologyColumn.CONV;
import static org.pudiannao.io.TopologyColumn.GEMM;
import static org.pudiannao.io.TopologyColumn.NAME;
import static org.pudiannao.io.TopologyColumn.STRIDE_WIDTH;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the cells of a topology's rows. A header that names every needed column may have them in
 * any order. Otherwise they are where SCALE-Sim has them, and a row's length tells its kind.
 */
final class TopologyLayout {
  static final TopologyLayout NO_HEADER = new TopologyLayout(List.of());

  private static final Pattern SPARSITY = Pattern.compile("\\d+ *: *\\d+");

  private final List<String> headings;
  private final Map<TopologyColumn, Integer> named = new EnumMap<>(TopologyColumn.class);
  private final List<String> unknown = new ArrayList<>();
  private boolean repeats;

  TopologyLayout(List<String> headings) {
    this.headings = headings;
    for (int i = 0; i < headings.size(); i++) {
      Optional<TopologyColumn> column = TopologyColumn.headed(headings.get(i));
      if (column.isPresent()) repeats |= named.putIfAbsent(column.get(), i) != null;
      else if (i > 0 && !headings.get(i).isEmpty()) unknown.add(headings.get(i));
    }
  }

  int knownColumns() {
    return named.size();
  }

  boolean namesLayers() {
    return named.containsKey(NAME);
  }

  /** The headings whose cells play no part. */
  List<String> ignored() {
    if (isComplete()) return unknown;
    int needed = headings.size() > CONV.size() ? CONV.size() : GEMM.size();
    return unknown.stream().filter(heading -> headings.indexOf(heading) > needed).toList();
  }

  /** Which cell of this row holds each column. */
  Map<TopologyColumn, Integer> places(CsvRow row) {
    Map<TopologyColumn, Integer> places = new EnumMap<>(TopologyColumn.class);
    places.putAll(named);
    if (!isComplete()) placeInOrder(row, places);
    if (!places.containsValue(0)) places.putIfAbsent(NAME, 0);
    int afterStride = CONV.size() + 1;
    boolean unheaded = afterStride >= headings.size() || headings.get(afterStride).isEmpty();
    if (unheaded && isSize(row.cell(afterStride))) places.putIfAbsent(STRIDE_WIDTH, afterStride);
    return places;
  }

  boolean isComplete() {
    return named.keySet().containsAll(CONV) || named.keySet().containsAll(GEMM);
  }

  private void placeInOrder(CsvRow row, Map<TopologyColumn, Integer> places) {
    long sizes = row.cells().stream().skip(1).filter(TopologyLayout::isSize).count();
    boolean convHeader = CONV.stream().anyMatch(named::containsKey);
    List<TopologyColumn> needed = sizes <= GEMM.size() && !convHeader ? GEMM : CONV;
    if (needed.equals(CONV) && !convHeader && row.cells().size() <= CONV.size()) {
      throw row.error(
          "a layer has a name and then 3 sizes (GEMM) or 7 (convolution), not " + sizes);
    }
    for (int i = 1; i <= needed.size(); i++) {
      Optional<TopologyColumn> found =
          i < headings.size() ? TopologyColumn.headed(headings.get(i)) : Optional.empty();
      TopologyColumn expected = needed.get(i - 1);
      // Some of SCALE-Sim's headers repeat a heading by mistake; it goes by position alone.
      if (found.isPresent() && found.get() != expected && !repeats) {
        throw row.error(
            "the header lacks one of %s, and its column %s is not %s"
                .formatted(needed, i + 1, expected));
      }
      places.put(expected, i);
    }
    places.keySet().removeAll(needed.equals(CONV) ? GEMM : CONV);
  }

  private static boolean isSize(String cell) {
    return !cell.isEmpty() && !SPARSITY.matcher(cell).matches();
  }
}
