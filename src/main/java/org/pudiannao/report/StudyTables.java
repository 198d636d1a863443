package org.pudiannao.report;

import static org.pudiannao.report.RunSummary.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pudiannao.chip.ElementType;
import org.pudiannao.study.Method;
import org.pudiannao.study.Paper;
import org.pudiannao.study.Study;
import org.pudiannao.study.Trial;
import org.pudiannao.study.Trial.Result;
import org.pudiannao.study.Trial.SpeedUp;

/** The study's tables. A dash stands where a method cannot serve, or the paper has no figure. */
final class StudyTables {
  private static final List<Method> METHODS = List.of(Method.values());
  private static final String NONE = "-";

  private final Study study;

  StudyTables(Study study) {
    this.study = study;
  }

  TextTable errors() {
    TextTable table = byMethod(result -> figure(result.maxUlp()));
    for (ElementType type : ElementType.values()) {
      row(table, "paper, " + type, METHODS.stream().map(method -> Paper.ulps(method, type)));
    }
    return table;
  }

  TextTable cycles() {
    return byMethod(result -> result.cycles().getLast());
  }

  /** Ours and the paper's, mean and largest, over each of the methods. */
  TextTable speedUps(Method... methods) {
    List<String> header = new ArrayList<>(List.of("function"));
    for (Method over : methods)
      header.addAll(List.of(over + ": mean", "largest", "paper: mean", "largest"));
    TextTable table = new TextTable(header.toArray(String[]::new));
    for (Trial trial : study.trials()) {
      row(
          table,
          trial.label(),
          Stream.of(methods)
              .flatMap(
                  over ->
                      Stream.of(
                          trial.result(over).map(trial::speedUpOver), Paper.speedUp(trial, over)))
              .flatMap(
                  speedUp ->
                      Stream.of(
                          figure(speedUp.map(SpeedUp::mean)),
                          figure(speedUp.map(SpeedUp::largest)))));
    }
    return table;
  }

  TextTable temporaries() {
    TextTable table =
        new TextTable(
            "function",
            "simt instructions",
            "simd instructions",
            "vector length",
            "temporary bytes",
            "at length " + Paper.VECTOR_LENGTH);
    for (Trial trial : study.trials()) {
      Result mask = trial.results().get(Method.SIMD_MASK);
      if (mask == null) continue;
      int length = mask.plan().waveElements();
      int bytes = mask.plan().tempBytes();
      int each = bytes / mask.plan().wavesInFlight() / length;
      table.row(
          trial.label(),
          trial.simt().instructions(),
          mask.instructions(),
          length,
          bytes,
          each * Paper.VECTOR_LENGTH);
    }
    return table;
  }

  TextTable intervals() {
    TextTable table =
        new TextTable(
            "function",
            "holds on",
            "segments",
            "table bytes",
            "largest ULP",
            "median ULP",
            "largest absolute",
            "wrong beyond it");
    for (Trial trial : study.trials()) {
      Trial.Table chosen = trial.chosenTable().orElse(null);
      if (chosen == null) continue;
      table.row(
          trial.label(),
          "[" + trial.specimen().low() + ", " + trial.specimen().high() + "]",
          chosen.segments(),
          chosen.bytes(),
          figure(chosen.errors().maxUlp()),
          figure(chosen.errors().medianUlp()),
          figure(chosen.errors().maxAbsolute()),
          format("%.0f%%", 100 * chosen.wrongOutside()));
    }
    return table;
  }

  /** The largest error, in ULPs, with at most so many segments. */
  TextTable tableSizes() {
    List<Trial> fitted =
        study.trials().stream().filter(trial -> !trial.tables().isEmpty()).toList();
    List<Integer> counts =
        fitted.stream()
            .flatMap(trial -> trial.tables().stream().map(Trial.Table::segments))
            .filter(count -> count >= 8 && Integer.bitCount(count) == 1)
            .distinct()
            .sorted()
            .toList();
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of("segments"), counts.stream().map(String::valueOf))
                .toArray(String[]::new));
    for (Trial trial : fitted) {
      row(table, trial.label(), counts.stream().map(count -> figure(within(trial, count))));
    }
    return table;
  }

  private static Optional<Double> within(Trial trial, int count) {
    return trial.tables().reversed().stream()
        .filter(table -> table.segments() <= count)
        .findFirst()
        .map(table -> table.errors().maxUlp());
  }

  private TextTable byMethod(Function<Result, Object> cell) {
    Stream<String> header =
        Stream.concat(Stream.of("function"), METHODS.stream().map(Method::toString));
    TextTable table = new TextTable(header.toArray(String[]::new));
    for (Trial trial : study.trials()) {
      row(table, trial.label(), METHODS.stream().map(m -> trial.result(m).map(cell).orElse(NONE)));
    }
    return table;
  }

  private static void row(TextTable table, String name, Stream<?> cells) {
    table.row(Stream.concat(Stream.of(name), cells).toArray());
  }

  private static String figure(Optional<Double> value) {
    return value.map(StudyTables::figure).orElse(NONE);
  }

  static String figure(double value) {
    if (value >= 1e6 || (value > 0 && value < 0.01)) return format("%.1e", value);
    return format(value >= 100 ? "%,.0f" : "%.2f", value);
  }
}
