package org.pudiannao.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Probe;
import org.pudiannao.compile.Compilation;
import org.pudiannao.io.OutputFile;
import org.pudiannao.report.Insight;
import picocli.CommandLine.Option;
import tools.jackson.jr.ob.JSON;

/** The flags that look inside a run, and what they add to its report. */
final class InsightOptions {
  @Option(names = "--lanes", description = "Counts the lanes that each predicate enables.")
  boolean lanes;

  @Option(
      names = "--timeline",
      paramLabel = "FILE",
      description = "Writes every transfer and wave as Chrome JSON, which Perfetto opens.")
  @Nullable Path timeline;

  @Option(
      names = "--trace",
      paramLabel = "ROW,COLUMN[,WAVE]",
      description = "Shows each bundle in one PE, in its first wave or another. All count from 0.")
  @Nullable String trace;

  Probe probe() {
    Probe probe = new Probe();
    if (lanes) probe.withLanes();
    if (timeline != null) probe.withTimeline();
    if (trace != null) {
      if (!trace.matches("[0-9]{1,9},[0-9]{1,9}(,[0-9]{1,18})?")) {
        throw new IllegalArgumentException("--trace takes a PE such as 0,5, not '" + trace + "'");
      }
      String[] parts = (trace + ",0").split(",", -1);
      probe.withTrace(
          Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Long.parseLong(parts[2]));
    }
    return probe;
  }

  /** Checks and saves what the probe saw. */
  void finish(Probe probe, ChipConfig config, PrintWriter err) {
    if (trace != null && probe.trace().isEmpty()) {
      throw new IllegalArgumentException("--trace " + trace + ": the run has no element there");
    }
    if (timeline != null) saveTimeline(timeline, probe, config, err);
  }

  static void saveTimeline(Path file, Probe probe, ChipConfig config, PrintWriter err) {
    OutputFile.writeText(file, JSON.std.asString(Insight.timeline(probe, config)));
    if (probe.timeline().size() == Probe.MOST_EVENTS) {
      err.println("pudiannao: the timeline holds the run's first " + Probe.MOST_EVENTS + " events");
    }
  }

  String text(Probe probe, Compilation compilation, long elements) {
    return (lanes ? "\nPredicates\n" + Insight.lanes(probe, compilation, elements) : "")
        + (trace != null ? "\nTrace of PE " + trace + "\n" + Insight.trace(probe) : "");
  }

  void addFields(Probe probe, Map<String, Object> fields) {
    if (lanes) fields.put("predicates", Insight.laneFields(probe));
    if (trace != null) fields.put("trace", Insight.traceFields(probe));
  }
}
