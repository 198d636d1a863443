package org.pudiannao.report;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Plan;
import org.pudiannao.chip.Setting;

/** One run of a function on the chip. */
public record RunSummary(
    String function, Chip chip, Counters counters, Optional<Accuracy> accuracy, Host host) {
  /** The largest error, and how many elements were judged to find it. */
  public record Accuracy(double maxUlp, long elements) {}

  /** What ran it. */
  public record Chip(ChipConfig config, ElementType type, Plan plan) {}

  /**
   * How it was simulated.
   *
   * @param warmUp the time before the run, spent compiling
   * @param time the time for the run itself, without its files
   */
  public record Host(Engine engine, Duration warmUp, Duration time) {}

  public String text() {
    Counters.Array array = counters.array();
    Counters.Traffic dma = counters.dma();
    ChipConfig config = chip.config();
    Columns rows =
        new Columns()
            .row(
                "cycles",
                format(
                    "%,d (%,d computing, %,d stalled on dependencies, %,d waiting for the DMA)",
                    counters.cycles(),
                    array.bundles(),
                    array.stallCycles(),
                    counters.dmaWaitCycles()))
            .row("waves", waves())
            .row("lane utilisation", format("%.1f%%", 100 * counters.laneUtilisation()))
            .row("slot utilisation", format("%.1f%%", 100 * counters.slotUtilisation()))
            .row(
                "DMA traffic",
                format(
                    "%,d bytes in, %,d out, in %,d transfers",
                    dma.bytesIn(), dma.bytesOut(), dma.transfers()))
            .row(
                "energy",
                format(
                    "%,.3f uJ, estimated as %,d mW for %,.3f us",
                    1e6 * config.joules(counters.cycles()),
                    config.get(Setting.MILLIWATTS),
                    1e6 * config.seconds(counters.cycles())));
    accuracy.ifPresent(found -> rows.row("largest error", error(found)));
    rows.row(
        "host time",
        format(
            "%,.1f ms, after %,.0f ms of compiling",
            1e3 * seconds(host.time()), 1e3 * seconds(host.warmUp())));
    return format(
            "%s: %,d %s elements, %s engine\n",
            function, counters.elements(), chip.type(), engineName())
        + rows;
  }

  /** The figures under their JSON keys. */
  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("function", function);
    fields.put("type", chip.type().toString());
    fields.put("engine", engineName());
    fields.put("elements", counters.elements());
    fields.put("cycles", counters.cycles());
    fields.put("issueCycles", counters.array().bundles());
    fields.put("stallCycles", counters.array().stallCycles());
    fields.put("dmaWaitCycles", counters.dmaWaitCycles());
    fields.put("waveElements", chip.plan().waveElements());
    fields.put("interval", chip.plan().interval());
    fields.put("tempBytes", chip.plan().tempBytes());
    fields.put("laneUtilisation", counters.laneUtilisation());
    fields.put("slotUtilisation", counters.slotUtilisation());
    fields.put("dmaBytesIn", counters.dma().bytesIn());
    fields.put("dmaBytesOut", counters.dma().bytesOut());
    fields.put("dmaTransfers", counters.dma().transfers());
    fields.put("joules", chip.config().joules(counters.cycles()));
    accuracy.ifPresent(found -> fields.put("maxUlp", found.maxUlp()));
    accuracy.ifPresent(found -> fields.put("ulpElements", found.elements()));
    fields.put("warmUpSeconds", seconds(host.warmUp()));
    fields.put("hostSeconds", seconds(host.time()));
    return fields;
  }

  private String error(Accuracy found) {
    return format("%.3f ULP", found.maxUlp())
        + (found.elements() == counters.elements()
            ? ""
            : format(" in a sample of %,d; --ulp judges them all", found.elements()));
  }

  private String waves() {
    Plan plan = chip.plan();
    int idle = chip.config().peCount() - plan.waveElements();
    return format(
            "%,d elements each, as often as every %,d cycles, up to %d in flight",
            plan.waveElements(), plan.interval(), plan.wavesInFlight())
        + (idle == 0 ? "" : format("; the buffers or the grid leave %,d PEs idle", idle));
  }

  private String engineName() {
    return host.engine().name().toLowerCase(Locale.ROOT);
  }

  private static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
