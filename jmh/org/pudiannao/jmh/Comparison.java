package org.pudiannao.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.host.Host;
import org.pudiannao.io.OutputFile;
import org.pudiannao.jmh.Functions.Inputs;
import org.pudiannao.report.BarChart;

/** Runs {@link Functions} over functions and lengths, and writes the figures into the manual. */
public final class Comparison {
  private static final Path PAGE = Path.of("docs/speed.md");
  private static final Path CHART = Path.of("docs/speed.svg");
  private static final String MARK = "<!-- jmh/compare writes the rest of this page. -->\n";
  private static final int USUAL = 4096;
  private static final int[] LENGTHS = {16, 256, USUAL, 1 << 20, 1 << 24};
  private static final List<BuiltIn> BY_LENGTH = List.of(BuiltIn.SIN, BuiltIn.EXP, BuiltIn.ATAN2);

  /** Those that {@code lanewise} hands to a math library; its square root is one instruction. */
  private static final List<BuiltIn> RIVALLED =
      Arrays.stream(BuiltIn.values())
          .filter(function -> function != BuiltIn.SQRT && Lanewise.operator(function).isPresent())
          .toList();

  /**
   * Another tenant of the core can halve a speed for seconds, so vector code gets several tries.
   */
  private static final int PASSES = 3;

  private static final String AVX2 = "-XX:UseAVX=2";

  private record Trial(String way, BuiltIn function, Inputs inputs, int length, boolean avx2) {
    boolean isRepeated() {
      return length == USUAL && (way.equals("ours") || way.equals("lanewise"));
    }
  }

  private final String[] flags;
  private final Map<Trial, Double> times = new LinkedHashMap<>();

  private Comparison(String[] flags) {
    this.flags = flags;
  }

  public static void main(String[] flags) throws IOException {
    String page = Files.readString(PAGE);
    if (!page.contains(MARK)) throw new IllegalStateException(PAGE + " lacks the line " + MARK);
    Comparison comparison = new Comparison(flags);
    String figures = comparison.figures();
    for (int pass = 1; pass < PASSES; pass++) figures = comparison.repeat().figures();
    comparison.chart().save(CHART);
    OutputFile.writeText(
        PAGE, page.substring(0, page.indexOf(MARK)) + MARK + comparison.hardware() + figures);
  }

  private String figures() {
    return byFunction() + byLength();
  }

  private Comparison repeat() {
    times.replaceAll((trial, best) -> trial.isRepeated() ? Math.min(best, measure(trial)) : best);
    return this;
  }

  private String hardware() throws IOException {
    Path cpus = Path.of("/proc/cpuinfo");
    String processor =
        (Files.exists(cpus) ? Files.readAllLines(cpus) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    return "\nMeasured on %s (%d floats a vector) with %s %s%s.\n"
        .formatted(
            processor,
            Host.lanes(),
            System.getProperty("java.vendor"),
            System.getProperty("java.version"),
            flags.length == 0 ? "" : ", under `" + String.join(" ", flags) + "`");
  }

  private String byFunction() {
    StringBuilder text = new StringBuilder("\n## By function\n\n");
    text.append(
        "| | `Math` loop | our scalar | `lanewise` | ours | gain | wide `lanewise` | wide ours | gain |\n");
    text.append("|---" + "|--:".repeat(8) + "|\n");
    for (BuiltIn function : BuiltIn.values()) {
      List<String> cells = cells(function, USUAL);
      cells.add(cell(time("lanewise", function, Inputs.WIDE, USUAL)));
      cells.add(cell(time("ours", function, Inputs.WIDE, USUAL)));
      cells.add(ratio(gain(function, Inputs.WIDE, USUAL)));
      text.append("| `" + function + "` | " + String.join(" | ", cells) + " |\n");
    }
    text.append(
        "\n| Gain over the "
            + RIVALLED.size()
            + " (not `sqrt`) | geometric mean | without `pow` | least |\n");
    text.append("|---|--:|--:|--:|\n");
    text.append(means("typical", each -> gain(each, Inputs.TYPICAL, USUAL)));
    text.append(means("wide", each -> gain(each, Inputs.WIDE, USUAL)));
    if (Host.lanes() > 8 && System.getProperty("os.arch").equals("amd64")) {
      text.append(
          means(
              "typical, under `" + AVX2 + "`",
              each -> timeOnAvx2("lanewise", each) / timeOnAvx2("ours", each)));
    }
    return text.append("\n![Time an element, ours against lanewise](speed.svg)\n").toString();
  }

  private static String means(String name, ToDoubleFunction<BuiltIn> gain) {
    List<BuiltIn> others = RIVALLED.stream().filter(each -> each != BuiltIn.POW).toList();
    return "| %s | %s | %s | %s |\n"
        .formatted(
            name,
            ratio(geometricMean(RIVALLED, gain)),
            ratio(geometricMean(others, gain)),
            ratio(RIVALLED.stream().mapToDouble(gain).min().orElseThrow()));
  }

  private String byLength() {
    StringBuilder text = new StringBuilder("\n## By length\n\n");
    text.append("| | elements | `Math` loop | our scalar | `lanewise` | ours | gain |\n");
    text.append("|---" + "|--:".repeat(6) + "|\n");
    for (BuiltIn function : BY_LENGTH) {
      for (int length : LENGTHS) {
        String cells = String.join(" | ", cells(function, length));
        text.append(String.format(Locale.ROOT, "| `%s` | %,d | %s |\n", function, length, cells));
      }
    }
    return text.toString();
  }

  private List<String> cells(BuiltIn function, int length) {
    List<String> cells = new ArrayList<>();
    for (String way : List.of("math", "ourScalar", "lanewise", "ours")) {
      cells.add(cell(time(way, function, Inputs.TYPICAL, length)));
    }
    cells.add(ratio(gain(function, Inputs.TYPICAL, length)));
    return cells;
  }

  private BarChart chart() {
    List<String> names = RIVALLED.stream().map(BuiltIn::toString).toList();
    return new BarChart("4,096 typical floats: less is better", "nanoseconds an element", names)
        .log()
        .series("Math loop", typicalTimes("math"))
        .series("FloatVector.lanewise", typicalTimes("lanewise"))
        .series("VecMath", typicalTimes("ours"));
  }

  private double[] typicalTimes(String way) {
    return RIVALLED.stream().mapToDouble(each -> time(way, each, Inputs.TYPICAL, USUAL)).toArray();
  }

  private double gain(BuiltIn function, Inputs inputs, int length) {
    return time("lanewise", function, inputs, length) / time("ours", function, inputs, length);
  }

  private static double geometricMean(List<BuiltIn> functions, ToDoubleFunction<BuiltIn> gain) {
    return Math.exp(functions.stream().mapToDouble(gain).map(Math::log).average().orElseThrow());
  }

  /** Nanoseconds an element; NaN where the JDK lacks the function. */
  private double time(String way, BuiltIn function, Inputs inputs, int length) {
    if (way.equals("math") && MathLoop.method(function).isEmpty()) return Double.NaN;
    if (way.equals("lanewise") && Lanewise.operator(function).isEmpty()) return Double.NaN;
    return times.computeIfAbsent(new Trial(way, function, inputs, length, false), this::measure);
  }

  private double timeOnAvx2(String way, BuiltIn function) {
    Trial trial = new Trial(way, function, Inputs.TYPICAL, USUAL, true);
    return times.computeIfAbsent(trial, this::measure);
  }

  /** The best of the iterations, which is the least disturbed. */
  private double measure(Trial trial) {
    List<String> options = new ArrayList<>(List.of(flags));
    if (trial.avx2()) options.add(AVX2);
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(Functions.class.getName() + "." + trial.way() + "$")
                .param("function", trial.function().name())
                .param("inputs", trial.inputs().name())
                .param("length", Integer.toString(trial.length()))
                .jvmArgsAppend(options.toArray(String[]::new))
                .measurementIterations(trial.isRepeated() ? 25 : 10)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
    try {
      double time = runner.runSingle().getPrimaryResult().getStatistics().getMin() / trial.length();
      System.out.println(trial + " " + cell(time));
      return time;
    } catch (RunnerException e) {
      throw new IllegalStateException(trial + " failed", e);
    }
  }

  private static String cell(double time) {
    return Double.isNaN(time) ? "" : String.format(Locale.ROOT, time < 10 ? "%.2f" : "%.1f", time);
  }

  private static String ratio(double gain) {
    return Double.isNaN(gain) ? "" : cell(gain) + "×";
  }
}
