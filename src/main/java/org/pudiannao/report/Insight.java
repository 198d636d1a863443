package org.pudiannao.report;

import static org.pudiannao.report.RunSummary.format;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Probe;
import org.pudiannao.compile.Compilation;

/** What a {@link Probe} saw, as text and as values for JSON. */
public final class Insight {
  private Insight() {}

  public static TextTable lanes(Probe probe, Compilation compilation, long elements) {
    RangeText ranges = new RangeText(compilation.program().inputs());
    TextTable table =
        new TextTable("bundle", "predicate", "lanes set", "share", "lanes clear", "set for");
    for (Probe.Lanes lanes : probe.lanes()) {
      String inputs =
          compilation.predicates().stream()
              .filter(
                  p ->
                      p.bundle() == lanes.bundle()
                          && p.instruction().toString().equals(lanes.instruction()))
              .findAny()
              .map(predicate -> Listing.inputsOf(predicate.meaning(), ranges))
              .orElse("");
      String share = format("%.1f%%", 100.0 * (double) lanes.set() / (double) elements);
      table.row(
          lanes.bundle(), lanes.instruction(), lanes.set(), share, elements - lanes.set(), inputs);
    }
    return table;
  }

  public static List<Map<String, Object>> laneFields(Probe probe) {
    return probe.lanes().stream()
        .map(l -> fields("bundle", l.bundle(), "instruction", l.instruction(), "lanes", l.set()))
        .toList();
  }

  public static TextTable trace(Probe probe) {
    TextTable table = new TextTable("bundle", "cycle", "instruction", "effect");
    int bundle = -1;
    for (Probe.Step step : probe.trace()) {
      boolean first = step.bundle() != bundle;
      bundle = step.bundle();
      String effect = step.enabled() ? step.result() : ("(disabled) " + step.result()).strip();
      table.row(first ? bundle : "", first ? step.cycle() : "", step.instruction(), effect);
    }
    return table;
  }

  public static List<Map<String, Object>> traceFields(Probe probe) {
    return probe.trace().stream()
        .map(
            step ->
                fields(
                    "bundle", step.bundle(),
                    "cycle", step.cycle(),
                    "instruction", step.instruction(),
                    "enabled", step.enabled(),
                    "result", step.result()))
        .toList();
  }

  /** In Chrome's trace format, which Perfetto opens: a thread for each track, in microseconds. */
  public static Map<String, Object> timeline(Probe probe, ChipConfig config) {
    List<Map<String, Object>> events = new ArrayList<>();
    events.add(name("process_name", 0, "PuDianNao"));
    Map<String, Integer> tracks = new LinkedHashMap<>();
    for (Probe.Event event : probe.timeline()) {
      if (tracks.putIfAbsent(event.track(), tracks.size() + 1) == null) {
        events.add(name("thread_name", tracks.size(), event.track()));
      }
      // Viewers count whole nanoseconds, and rounding must not make neighbours overlap.
      long start = Math.round(1e9 * config.seconds(event.start()));
      long end = Math.round(1e9 * config.seconds(event.end()));
      Map<String, Object> slice = fields("name", event.name(), "ph", "X", "pid", 1);
      slice.put("tid", tracks.getOrDefault(event.track(), 0));
      slice.put("ts", BigDecimal.valueOf(start, 3));
      slice.put("dur", BigDecimal.valueOf(end - start, 3));
      slice.put("args", fields("cycle", event.start(), "cycles", event.end() - event.start()));
      events.add(slice);
    }
    return fields("displayTimeUnit", "ns", "traceEvents", events);
  }

  private static Map<String, Object> name(String kind, int track, String name) {
    return fields("name", kind, "ph", "M", "pid", 1, "tid", track, "args", Map.of("name", name));
  }

  /** Keys and values in turn, kept in that order. */
  static Map<String, Object> fields(Object... pairs) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) fields.put(pairs[i].toString(), pairs[i + 1]);
    return fields;
  }
}
