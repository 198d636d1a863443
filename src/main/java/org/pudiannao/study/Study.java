package org.pudiannao.study;

import java.util.List;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ElementType;

/** What was run, on which chip, for which numbers of elements, in rising order. */
public record Study(ChipConfig config, List<Integer> sizes, List<Trial> trials) {
  /** Runs every function in both types, on all cores, and says whenever one of those is done. */
  public static Study run(
      List<Specimen> specimens,
      ChipConfig config,
      List<Integer> sizes,
      long seed,
      Runnable progress) {
    List<Integer> rising = sizes.stream().distinct().sorted().toList();
    List<Bench> benches =
        List.of(ElementType.values()).stream()
            .flatMap(
                type -> specimens.stream().map(one -> new Bench(one, type, config, rising, seed)))
            .toList();
    return new Study(
        config, rising, benches.parallelStream().map(bench -> bench.run(progress)).toList());
  }
}
