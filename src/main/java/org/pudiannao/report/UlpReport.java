package org.pudiannao.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.accuracy.Errors;
import org.pudiannao.accuracy.Sweep;

/** The outcome of accuracy sweeps: as lines of text, as JSON's fields, and as a page. */
public final class UlpReport {
  /** Fixed widths let each line be printed as soon as its sweep ends. */
  private static final String LINE = "%-9s %-4s %13s %9s %7s  %s";

  private static final String[] COLUMNS = {
    "function", "type", "inputs", "max ULP", "seconds", "worst input"
  };

  public static final String HEADER = LINE.formatted((Object[]) COLUMNS);

  /** One sweep; {@code promised} is the built-in function whose bound it should keep, if any. */
  public record Entry(
      String name, Sweep sweep, Errors errors, Duration time, Optional<BuiltIn> promised) {
    public String line() {
      return LINE.formatted(cells());
    }

    private Object[] cells() {
      return new Object[] {
        name,
        sweep.format(),
        String.format(Locale.ROOT, "%,d", errors.inputs()),
        ulps(errors.worst().ulps()),
        String.format(Locale.ROOT, "%.1f", seconds()),
        errors.worst().ulps() == 0
            ? "none: exact"
            : describe(errors.worst()) + (keepsPromise() ? "" : "  OVER THE BOUND")
      };
    }

    private double seconds() {
      return time.toMillis() / 1e3;
    }

    private boolean keepsPromise() {
      return promised.map(own -> own.allows(sweep.format(), errors.worst().ulps())).orElse(true);
    }

    private boolean isBinary() {
      return sweep.reference().arity() == 2;
    }

    private String describe(Errors.Case found) {
      String input = found.x() + (isBinary() ? ", " + found.y() : "");
      return input + " gives " + found.result() + " for " + found.exact();
    }

    private Map<String, Object> fields() {
      Errors.Case worst = errors.worst();
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("function", name);
      fields.put("type", sweep.format().toString());
      fields.put("reference", sweep.reference().name());
      fields.put("inputs", errors.inputs());
      fields.put("maxUlp", worst.ulps());
      fields.put("x", worst.x());
      if (isBinary()) fields.put("y", worst.y());
      fields.put("result", worst.result());
      fields.put("exact", worst.exact());
      fields.put("seconds", seconds());
      promised.ifPresent(_ -> fields.put("withinBound", keepsPromise()));
      return fields;
    }

    private XyChart chart() {
      String truth = sweep.reference().name();
      String title =
          name + " in " + sweep.format() + (truth.equals(name) ? "" : ", against " + truth);
      String input = isBinary() ? "first argument" : "input";
      boolean even = sweep.domain().isProfiledEvenly();
      XyChart chart = new XyChart(title, even ? input : "magnitude of the " + input, "error, ULP");
      if (errors.profile().stream().anyMatch(at -> at.ulps() > 100 && Double.isFinite(at.ulps()))) {
        chart.logY();
      }
      if (even) return chart.scatter(name, points(1, true));
      return chart
          .logX()
          .scatter("positive", points(1, false))
          .scatter("negative", points(-1, false));
    }

    private List<XyChart.Point> points(int sign, boolean bothSigns) {
      return errors.profile().stream()
          .filter(at -> Float.isFinite(at.x()) && Double.isFinite(at.ulps()))
          .filter(at -> bothSigns || sign * at.x() > 0)
          .map(at -> new XyChart.Point(sign * at.x(), at.ulps(), describe(at)))
          .toList();
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public void add(Entry entry) {
    entries.add(entry);
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  public boolean keepsPromises() {
    return entries.stream().allMatch(Entry::keepsPromise);
  }

  public Map<String, Object> fields() {
    return Map.of("results", entries.stream().map(Entry::fields).toList());
  }

  public Page page() {
    TextTable table = new TextTable(COLUMNS);
    entries.forEach(entry -> table.row(entry.cells()));
    Page page = new Page("Error against input").table(table);
    page.paragraph(
        "Each point is the worst of a stretch of inputs; rest the pointer on it for the figures."
            + " A wrong sign or special value has an infinite error, and is not drawn.");
    entries.forEach(entry -> page.chart(entry.chart()));
    return page;
  }

  /** Rounded up, so that it is still a bound. */
  private static String ulps(double error) {
    if (error >= 1e4) return String.format(Locale.ROOT, "%.2e", error);
    return BigDecimal.valueOf(error).setScale(4, RoundingMode.UP).toPlainString();
  }
}
