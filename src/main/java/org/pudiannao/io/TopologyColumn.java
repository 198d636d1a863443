package org.pudiannao.io;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A column of a topology file, and the headings that it goes by. */
enum TopologyColumn {
  NAME("layers?(name)?|name"),
  M("m"),
  N("n"),
  K("k"),
  IFMAP_HEIGHT("(ifmap|input)h(eight)?"),
  IFMAP_WIDTH("(ifmap|input)w(idth)?"),
  FILTER_HEIGHT("(filter|kernel)h(eight)?"),
  FILTER_WIDTH("(filter|kernel)w(idth)?"),
  CHANNELS("(num|in|input)?channels?"),
  FILTERS("numfilters?|filters|out(put)?channels"),
  STRIDE("strides?(h|height|y)?"),
  STRIDE_WIDTH("strides?(w|width|x)"),
  PADDING("pad(s|dings?)?(h|height|y)?"),
  PADDING_WIDTH("pad(s|dings?)?(w|width|x)"),
  DILATION("dilations?(h|height|y)?"),
  DILATION_WIDTH("dilations?(w|width|x)"),
  GROUPS("(num)?groups?"),
  BATCH("batch(size)?");

  /** The columns that each kind of layer needs, in SCALE-Sim's order. */
  static final List<TopologyColumn> GEMM = List.of(M, N, K);

  static final List<TopologyColumn> CONV =
      List.of(IFMAP_HEIGHT, IFMAP_WIDTH, FILTER_HEIGHT, FILTER_WIDTH, CHANNELS, FILTERS, STRIDE);

  private final Pattern headings;

  TopologyColumn(String headings) {
    this.headings = Pattern.compile(headings);
  }

  /** Letter case, spaces, punctuation and a remark in brackets do not matter. */
  static Optional<TopologyColumn> headed(String heading) {
    String plain = heading.toLowerCase(Locale.ROOT).replaceAll("\\(.*\\)|[^a-z0-9]", "");
    for (TopologyColumn column : values()) {
      if (column.headings.matcher(plain).matches()) return Optional.of(column);
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return name().length() == 1 ? name() : name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
