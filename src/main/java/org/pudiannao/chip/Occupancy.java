package org.pudiannao.chip;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pudiannao.mlu.Block;

/** Until which cycle parts of a buffer are taken. */
final class Occupancy {
  private record Span(int from, int to, long until) {}

  private Span[] spans = new Span[8];
  private int count;

  /** The cycle from which all of the block is free. */
  long freeAt(@Nullable Block block) {
    if (block == null) return 0;
    long free = 0;
    for (int i = 0; i < count; i++) {
      Span span = spans[i];
      if (span.from < block.end() && block.at() < span.to) free = Math.max(free, span.until);
    }
    return free;
  }

  /** Also forgets what is free by {@code now}, before which nothing more will start. */
  void take(@Nullable Block block, long until, long now) {
    if (block == null) return;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Span span = spans[i];
      boolean covered = span.from >= block.at() && span.to <= block.end() && span.until <= until;
      if (span.until > now && !covered) spans[kept++] = span;
    }
    if (kept == spans.length) spans = Arrays.copyOf(spans, 2 * kept);
    spans[kept] = new Span(block.at(), block.end(), until);
    count = kept + 1;
  }
}
