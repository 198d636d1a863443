package org.pudiannao.report;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Engine;
import org.pudiannao.numeric.Format;

/**
 * One run of a function on the chip.
 *
 * @param warmUp the host's time before the run, spent compiling
 * @param hostTime the host's time for the run itself
 */
public record RunSummary(
    String function,
    Format type,
    Engine engine,
    Counters counters,
    double maxUlp,
    Duration warmUp,
    Duration hostTime) {

  public String text() {
    Counters.Array array = counters.array();
    Counters.Traffic dma = counters.dma();
    return format(
            "%s: %,d %s elements, %s engine\n", function, counters.elements(), type, engineName())
        + new Columns()
            .row(
                "cycles",
                format(
                    "%,d (%,d issuing, %,d stalled, %,d waiting for the DMA)",
                    counters.cycles(),
                    array.bundles(),
                    array.stallCycles(),
                    counters.dmaWaitCycles()))
            .row("lane utilisation", format("%.1f%%", 100 * counters.laneUtilisation()))
            .row("slot utilisation", format("%.1f%%", 100 * counters.slotUtilisation()))
            .row(
                "DMA traffic",
                format(
                    "%,d bytes in, %,d out, in %,d transfers",
                    dma.bytesIn(), dma.bytesOut(), dma.transfers()))
            .row("largest error", format("%.3f ULP", maxUlp))
            .row(
                "host time",
                format(
                    "%,.1f ms, after %,.0f ms of compiling",
                    1e3 * seconds(hostTime), 1e3 * seconds(warmUp)));
  }

  /** The figures under their JSON keys. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("function", function);
    fields.put("type", type.toString());
    fields.put("engine", engineName());
    fields.put("elements", counters.elements());
    fields.put("cycles", counters.cycles());
    fields.put("issueCycles", counters.array().bundles());
    fields.put("stallCycles", counters.array().stallCycles());
    fields.put("dmaWaitCycles", counters.dmaWaitCycles());
    fields.put("laneUtilisation", counters.laneUtilisation());
    fields.put("slotUtilisation", counters.slotUtilisation());
    fields.put("dmaBytesIn", counters.dma().bytesIn());
    fields.put("dmaBytesOut", counters.dma().bytesOut());
    fields.put("dmaTransfers", counters.dma().transfers());
    fields.put("maxUlp", maxUlp);
    fields.put("warmUpSeconds", seconds(warmUp));
    fields.put("hostSeconds", seconds(hostTime));
    return fields;
  }

  private String engineName() {
    return engine.name().toLowerCase(Locale.ROOT);
  }

  private static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
