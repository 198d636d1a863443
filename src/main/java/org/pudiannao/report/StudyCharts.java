package org.pudiannao.report;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pudiannao.chip.ElementType;
import org.pudiannao.study.Method;
import org.pudiannao.study.Paper;
import org.pudiannao.study.Study;
import org.pudiannao.study.Trial;

/** The study's charts, for one type. A figure that does not exist is NaN, and is not drawn. */
final class StudyCharts {
  private final Study study;
  private final ElementType type;
  private final List<Trial> trials;

  StudyCharts(Study study, ElementType type) {
    this.study = study;
    this.type = type;
    this.trials = study.trials().stream().filter(trial -> trial.type() == type).toList();
  }

  Chart errors() {
    BarChart chart = bars("Largest error", "ULP");
    for (Method method : Method.values()) {
      chart.series(
          method.toString(),
          each(t -> t.result(method).map(Trial.Result::maxUlp).orElse(Double.NaN)));
    }
    return chart;
  }

  Chart speedUps(Method... methods) {
    BarChart chart = bars("SIMT's mean speed-up", "times");
    for (Method over : methods) {
      chart.series(
          "over " + over,
          each(t -> t.result(over).map(r -> t.speedUpOver(r).mean()).orElse(Double.NaN)));
      chart.series(
          "over " + over + ", paper",
          each(t -> Paper.speedUp(t, over).map(Trial.SpeedUp::mean).orElse(Double.NaN)));
    }
    return chart;
  }

  /** For the first function. */
  Chart cycles() {
    Trial trial = trials.getFirst();
    XyChart chart = new XyChart("Cycles of " + trial.label(), "elements", "cycles").logX().logY();
    double[] sizes = study.sizes().stream().mapToDouble(Integer::doubleValue).toArray();
    trial
        .results()
        .forEach(
            (method, result) ->
                chart.line(
                    method.toString(),
                    sizes,
                    result.cycles().stream().mapToDouble(Long::doubleValue).toArray()));
    return chart;
  }

  Chart tableSizes() {
    XyChart chart =
        new XyChart("Interpolation's error, " + type, "segments", "largest absolute error")
            .logX()
            .logY();
    for (Trial trial : trials) {
      List<Trial.Table> inexact =
          trial.tables().stream().filter(t -> t.errors().maxAbsolute() > 0).toList();
      if (inexact.size() < 2) continue;
      chart.line(
          trial.specimen().name(),
          inexact.stream().mapToDouble(Trial.Table::segments).toArray(),
          inexact.stream().mapToDouble(table -> table.errors().maxAbsolute()).toArray());
    }
    return chart;
  }

  private BarChart bars(String title, String unit) {
    return new BarChart(
            title + ", " + type, unit, trials.stream().map(t -> t.specimen().name()).toList())
        .log();
  }

  private double[] each(ToDoubleFunction<Trial> value) {
    return trials.stream().mapToDouble(value).toArray();
  }
}
