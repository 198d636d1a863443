package org.pudiannao.io;

import static org.pudiannao.io.TopologyColumn.BATCH;
import static org.pudiannao.io.TopologyColumn.CHANNELS;
import static org.pudiannao.io.TopologyColumn.DILATION;
import static org.pudiannao.io.TopologyColumn.DILATION_WIDTH;
import static org.pudiannao.io.TopologyColumn.FILTERS;
import static org.pudiannao.io.TopologyColumn.FILTER_HEIGHT;
import static org.pudiannao.io.TopologyColumn.FILTER_WIDTH;
import static org.pudiannao.io.TopologyColumn.GROUPS;
import static org.pudiannao.io.TopologyColumn.IFMAP_HEIGHT;
import static org.pudiannao.io.TopologyColumn.IFMAP_WIDTH;
import static org.pudiannao.io.TopologyColumn.K;
import static org.pudiannao.io.TopologyColumn.M;
import static org.pudiannao.io.TopologyColumn.N;
import static org.pudiannao.io.TopologyColumn.NAME;
import static org.pudiannao.io.TopologyColumn.PADDING;
import static org.pudiannao.io.TopologyColumn.PADDING_WIDTH;
import static org.pudiannao.io.TopologyColumn.STRIDE;
import static org.pudiannao.io.TopologyColumn.STRIDE_WIDTH;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;
import org.pudiannao.systolic.Conv;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Window;

/** A row of a topology file, whose cells have been found. */
record TopologyRow(CsvRow row, Map<TopologyColumn, Integer> places) {
  /** 1.000 is left out, since it is a thousand to some and one to others. */
  private static final Pattern WHOLE =
      Pattern.compile("[-+]?\\d{1,30}([.,]00?|(\\.\\d+)?[eE]\\+?\\d\\d?)?");

  private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(,\\d{3}){1,9}");

  Layer layer() {
    String name = has(NAME) ? cell(NAME) : "line " + row.line();
    try {
      return isGemm() ? gemm(name) : conv(name);
    } catch (IllegalArgumentException e) {
      throw row.error("layer '" + name + "': " + e.getMessage());
    }
  }

  private boolean isGemm() {
    return places.containsKey(M) && !has(IFMAP_HEIGHT);
  }

  private Layer gemm(String name) {
    long most = Long.MAX_VALUE;
    return new Gemm(
            name, number(M, 1, most), number(N, 1, most), number(K, 1, most), optional(GROUPS))
        .batched(optional(BATCH));
  }

  /** As in SCALE-Sim, DP in a name gives each channel the stated number of filters to itself. */
  private Layer conv(String name) {
    Window height = window(IFMAP_HEIGHT, FILTER_HEIGHT, STRIDE, PADDING, DILATION);
    Window width =
        window(
            IFMAP_WIDTH,
            FILTER_WIDTH,
            has(STRIDE_WIDTH) ? STRIDE_WIDTH : STRIDE,
            has(PADDING_WIDTH) ? PADDING_WIDTH : PADDING,
            has(DILATION_WIDTH) ? DILATION_WIDTH : DILATION);
    int channels = size(CHANNELS);
    boolean depthwise = name.contains("DP") && !has(GROUPS);
    int copies = depthwise ? channels : 1;
    int filters = copies * (int) number(FILTERS, 1, Integer.MAX_VALUE / copies);
    return new Conv(
        name, optional(BATCH), channels, filters, copies * optional(GROUPS), height, width);
  }

  private Window window(
      TopologyColumn input,
      TopologyColumn filter,
      TopologyColumn stride,
      TopologyColumn padding,
      TopologyColumn dilation) {
    if (cell(padding).equalsIgnoreCase("same")) {
      return Window.same(size(input), size(filter), size(stride), optional(dilation));
    }
    boolean none = !has(padding) || cell(padding).equalsIgnoreCase("valid");
    int zeros = none ? 0 : (int) number(padding, 0, Integer.MAX_VALUE);
    Window window =
        new Window(size(input), size(filter), size(stride), zeros, zeros, optional(dilation));
    return has(padding) ? window : window.roundedUp();
  }

  private int optional(TopologyColumn column) {
    return has(column) ? size(column) : 1;
  }

  private int size(TopologyColumn column) {
    return (int) number(column, 1, Integer.MAX_VALUE);
  }

  private long number(TopologyColumn column, long least, long most) {
    String cell = cell(column);
    if (row.separator() == ',' && THOUSANDS.matcher(cell).matches()) cell = cell.replace(",", "");
    BigDecimal value =
        WHOLE.matcher(cell).matches() ? new BigDecimal(cell.replace(',', '.')) : null;
    if (value == null || value.stripTrailingZeros().scale() > 0) {
      throw badCell(column, "a whole number in plain digits");
    }
    if (value.compareTo(BigDecimal.valueOf(least)) < 0) throw badCell(column, "at least " + least);
    if (value.compareTo(BigDecimal.valueOf(most)) > 0) throw badCell(column, "at most " + most);
    return value.longValue();
  }

  private IllegalArgumentException badCell(TopologyColumn column, String wanted) {
    String found = has(column) ? "'" + cell(column) + "'" : "empty";
    String place = places.containsKey(column) ? " (column " + (places.get(column) + 1) + ")" : "";
    return new IllegalArgumentException(column + place + " is " + found + "; it must be " + wanted);
  }

  private boolean has(TopologyColumn column) {
    return !cell(column).isEmpty();
  }

  private String cell(TopologyColumn column) {
    return row.cell(places.getOrDefault(column, Integer.MAX_VALUE));
  }
}
