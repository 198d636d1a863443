package org.pudiannao.report;

import static java.util.stream.Collectors.joining;
import static org.pudiannao.report.RunSummary.format;

import java.util.ArrayList;
import java.util.List;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Setting;
import org.pudiannao.study.Method;
import org.pudiannao.study.Study;

/** The study beside the paper, for a terminal or as a page, which adds the charts. */
public final class StudyReport {
  private static final String TITLE = "Three ways to vectorise a function on PuDianNao";

  private record Section(
      String heading, List<String> paragraphs, List<Chart> charts, List<TextTable> tables) {}

  private final List<Section> sections = new ArrayList<>();

  public StudyReport(Study study) {
    StudyTables tables = new StudyTables(study);
    StudyCharts singles = new StudyCharts(study, ElementType.F32);
    StudyCharts halves = new StudyCharts(study, ElementType.F16);
    Findings findings = new Findings(study);
    add("What was run", List.of(setting(study)), List.of());
    add(
        "Figure 5: largest error, in ULPs",
        List.of(
            "Over the typical inputs, the special values, and every f16 or 65,536 random floats. Interpolation is judged only"
                + " on its interval. The paper's text gives only a range for each method. A gap or a dash is a method that cannot serve."),
        List.of(singles.errors(), halves.errors()),
        tables.errors());
    add(
        "Table 1: SIMT's speed-up over SIMD with masks, and over interpolation",
        List.of(),
        List.of(singles.speedUps(Method.SIMD_MASK, Method.INTERPOLATION)),
        tables.speedUps(Method.SIMD_MASK, Method.INTERPOLATION));
    add(
        "Table 2: SIMT's speed-up over the scalar loop",
        List.of(),
        List.of(singles.speedUps(Method.SCALAR), halves.speedUps(Method.SCALAR)),
        tables.speedUps(Method.SCALAR));
    add(
        format("Cycles for %,d elements", study.sizes().getLast()),
        List.of(),
        List.of(singles.cycles()),
        tables.cycles());
    add("Temporaries", List.of("Only SIMD with masks needs any."), List.of(), tables.temporaries());
    if (study.trials().stream().anyMatch(trial -> !trial.tables().isEmpty())) {
      add(
          "Interpolation",
          List.of(
              "With the largest table that fits HotBuf, or a smaller one that is exact. The last column is the share of inputs"
                  + " outside the interval that it misses by over 1%: there it cannot serve."),
          List.of(),
          tables.intervals());
      add(
          "Interpolation's largest error against table size, in ULPs",
          List.of(
              "A segment takes 12 bytes. Tables too large for HotBuf ran on a chip with a larger one."),
          List.of(singles.tableSizes()),
          tables.tableSizes());
    }
    if (!findings.obstacles().isEmpty())
      add("Where a method cannot serve", findings.obstacles(), List.of());
    add("Against the paper, in f32", findings.paragraphs(), List.of());
  }

  public String text() {
    StringBuilder text = new StringBuilder(TITLE + "\n");
    for (Section section : sections) {
      text.append("\n== ").append(section.heading()).append("\n");
      for (String paragraph : section.paragraphs()) {
        text.append('\n').append(paragraph.replaceAll("(.{1,99})(?: |$)", "$1\n"));
      }
      section.tables().forEach(table -> text.append('\n').append(table));
    }
    return text.toString();
  }

  /** The findings move up from the end, where a terminal leaves them in view. */
  public Page page() {
    Page page = new Page(TITLE);
    List<Section> ordered = new ArrayList<>(sections);
    ordered.add(1, ordered.removeLast());
    for (Section section : ordered) {
      page.heading(section.heading());
      section.paragraphs().forEach(page::paragraph);
      section.charts().forEach(page::chart);
      section.tables().forEach(page::table);
    }
    return page;
  }

  private void add(
      String heading, List<String> paragraphs, List<Chart> charts, TextTable... tables) {
    sections.add(new Section(heading, paragraphs, charts, List.of(tables)));
  }

  private static String setting(Study study) {
    boolean users = study.trials().stream().anyMatch(trial -> trial.specimen().builtIn().isEmpty());
    return format(
            "Each method is derived from the same Java function, and executed on a simulated array of %dx%d PEs, on seeded inputs"
                + " of length %s. Speed-ups are ratios of cycles, DMA included; their mean and largest are over those sizes. The paper"
                + " is that of the PuDianNao-VecMath library.",
            study.config().get(Setting.ROWS),
            study.config().get(Setting.COLUMNS),
            study.sizes().stream().map(String::valueOf).collect(joining(", ")))
        + (users ? " The error of your own function is measured against its Java method." : "");
  }
}
