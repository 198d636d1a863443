package org.pudiannao.systolic;

/**
 * What the ifmap of one group takes up, in elements.
 *
 * @param distinct the elements that are read at all
 * @param reads how often they are read in one sweep of the filter; padding is never fetched
 * @param lines the lines of one channel that lie under the filter
 * @param tapsPerChannel how much of K one channel accounts for
 */
record Footprint(long distinct, long reads, long lines, long tapsPerChannel) {
  static Footprint of(Layer layer) {
    return switch (layer) {
      case Gemm gemm -> new Footprint(gemm.m() * gemm.k(), gemm.m() * gemm.k(), 1, 1);
      case Conv conv -> {
        long planes = (long) conv.batch() * (conv.channels() / conv.groups());
        Window down = conv.height();
        Window across = conv.width();
        yield new Footprint(
            planes * down.touched() * across.touched(),
            planes * down.taps() * across.taps(),
            Math.min(down.span(), down.touched()) * across.touched(),
            (long) down.filter() * across.filter());
      }
    };
  }

  /**
   * The elements that a sweep fetches besides those that are resident. Windows share a fetch only
   * if the SRAM has room for their lines.
   *
   * @param depth how much of K is swept at once
   */
  long streamed(long room, long depth) {
    long missing = Math.max(0, distinct - room);
    if (missing == 0 || Math.ceilDiv(depth, tapsPerChannel) <= room / lines) return missing;
    return reads == distinct ? missing : Math.round(missing * ((double) reads / distinct));
  }
}
