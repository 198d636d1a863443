package org.pudiannao.report;

import static org.pudiannao.report.Insight.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pudiannao.study.Method;
import org.pudiannao.study.Paper;
import org.pudiannao.study.Study;
import org.pudiannao.study.Trial;
import org.pudiannao.study.Trial.Result;

/** The study under its JSON keys. A method that cannot serve has a reason, and no result. */
public final class StudyFields {
  private StudyFields() {}

  public static Map<String, Object> of(Study study) {
    List<Map<String, Object>> results = new ArrayList<>();
    List<Map<String, Object>> obstacles = new ArrayList<>();
    for (Trial trial : study.trials()) {
      trial
          .results()
          .forEach((method, result) -> results.add(result(study, trial, method, result)));
      trial
          .obstacles()
          .forEach((method, why) -> obstacles.add(with(key(trial, method), "reason", why)));
    }
    return fields("sizes", study.sizes(), "results", results, "cannotServe", obstacles);
  }

  private static Map<String, Object> result(
      Study study, Trial trial, Method method, Result result) {
    Map<String, Object> fields = key(trial, method);
    fields.put("elements", study.sizes().getLast());
    fields.put("cycles", result.cycles().getLast());
    fields.put("maxUlp", result.maxUlp());
    fields.put("tempBytes", result.plan().tempBytes());
    fields.put("cyclesBySize", result.cycles());
    fields.put("simtSpeedUp", speedUp(trial.speedUpOver(result)));
    Paper.speedUp(trial, method).ifPresent(paper -> fields.put("paperSpeedUp", speedUp(paper)));
    if (method == Method.INTERPOLATION) {
      fields.put("interval", List.of(trial.specimen().low(), trial.specimen().high()));
      fields.put("tables", trial.tables().stream().map(StudyFields::table).toList());
    }
    return fields;
  }

  private static Map<String, Object> table(Trial.Table table) {
    return fields(
        "segments", table.segments(),
        "bytes", table.bytes(),
        "chosen", table.chosen(),
        "maxUlp", table.errors().maxUlp(),
        "medianUlp", table.errors().medianUlp(),
        "maxAbsolute", table.errors().maxAbsolute());
  }

  private static Map<String, Object> speedUp(Trial.SpeedUp speedUp) {
    return fields("mean", speedUp.mean(), "largest", speedUp.largest());
  }

  private static Map<String, Object> key(Trial trial, Method method) {
    return fields(
        "function",
        trial.specimen().name(),
        "type",
        trial.type().toString(),
        "method",
        method.toString());
  }

  private static Map<String, Object> with(Map<String, Object> fields, String key, Object value) {
    fields.put(key, value);
    return fields;
  }
}
