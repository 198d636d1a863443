package org.pudiannao.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Plan;

/**
 * One function in one type, by every method.
 *
 * @param results those of the methods that can serve, which SIMT always does
 * @param obstacles why the others cannot
 * @param roomyMask in f32, the SIMD method again with all the OutputBuf that a chip can have
 * @param tables interpolation with each size of table, the one in {@code results} among them
 */
public record Trial(
    Specimen specimen,
    ElementType type,
    Map<Method, Result> results,
    Map<Method, String> obstacles,
    Optional<Result> roomyMask,
    List<Table> tables) {

  /** One method's runs, with the cycles for each of the study's sizes. */
  public record Result(List<Long> cycles, double maxUlp, int instructions, Plan plan) {}

  /**
   * Interpolation with one table.
   *
   * @param chosen whether it is the largest that fits HotBuf
   * @param wrongOutside the share of inputs beyond the interval that it misses by over 1%
   */
  public record Table(
      int segments, int bytes, boolean chosen, Errors errors, double wrongOutside) {}

  /** SIMT's speed-up over another method, across the sizes. */
  public record SpeedUp(double mean, double largest) {}

  public Optional<Result> result(Method method) {
    return Optional.ofNullable(results.get(method));
  }

  public Result simt() {
    return result(Method.SIMT).orElseThrow();
  }

  public Optional<Table> chosenTable() {
    return tables.stream().filter(Table::chosen).findAny();
  }

  public SpeedUp speedUpOver(Result other) {
    var ratios =
        IntStream.range(0, other.cycles().size())
            .mapToDouble(i -> (double) other.cycles().get(i) / (double) simt().cycles().get(i))
            .summaryStatistics();
    return new SpeedUp(ratios.getAverage(), ratios.getMax());
  }

  /** As in {@code sin_f32}. */
  public String label() {
    return specimen.name() + "_" + type;
  }
}
