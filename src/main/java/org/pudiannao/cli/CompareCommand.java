package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.List;
import org.pudiannao.chip.ElementType;
import org.pudiannao.report.StudyFields;
import org.pudiannao.report.StudyReport;
import org.pudiannao.study.Specimen;
import org.pudiannao.study.Study;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = {
      "Repeats the paper's study: SIMT, SIMD with masks, interpolation, a scalar loop.",
      "Inputs lie, and interpolation holds, in a function's typical range or from -10 to 10.",
      "Without --html or --json, its page is compare.html."
    },
    footer = "%nExample: pudiannao compare exp erf --from -4 --to 4 --html study.html")
@SuppressWarnings("NullAway.Init")
final class CompareCommand implements Runnable {
  private static final int MOST_ELEMENTS = 1 << 22;

  @Parameters(
      paramLabel = "FUNCTION|FILE",
      description = Subject.HELP + " Default: the paper's seven, sigmoid and relu.")
  List<String> functions =
      List.of("sin", "asin", "acos", "atan", "tanh", "round", "fmax", "sigmoid", "relu");

  @Mixin ChipOptions chip;

  @Option(
      names = {"-n", "--elements"},
      paramLabel = "N",
      split = ",",
      description = "The sizes to run, up to 4 million. Default: 256,1024,4096,16384,65536.")
  List<Integer> sizes = List.of(256, 1024, 4096, 16384, 65536);

  @Mixin Interval interval = new Interval();
  @Mixin Seed seed = new Seed();

  @Mixin Destinations to = new Destinations();

  @Override
  public void run() {
    if (sizes.isEmpty() || sizes.stream().anyMatch(size -> size < 1 || size > MOST_ELEMENTS)) {
      throw new IllegalArgumentException("--elements must each be from 1 to " + MOST_ELEMENTS);
    }
    Path page = to.html == null && !to.json ? Path.of("compare.html") : to.html;
    functions.forEach(to::readsFunction);
    to.reads(chip.file);
    to.writes(page);
    List<Specimen> specimens = functions.stream().distinct().map(this::specimen).toList();
    Study study;
    try (Progress progress =
        new Progress("compare", (long) ElementType.values().length * specimens.size())) {
      study = Study.run(specimens, chip.config(), sizes, seed.value, () -> progress.advance(1));
    }
    StudyReport report = new StudyReport(study);
    if (page != null) report.page().save(page);
    to.print(
        () -> StudyFields.of(study),
        () -> report.text() + "\nThe page with charts is " + page + "\n");
  }

  private Specimen specimen(String argument) {
    if (Target.isAssembly(argument)) {
      throw new IllegalArgumentException(
          "the methods are derived from Java; " + argument + " is no .java file");
    }
    Subject subject = Subject.named(argument);
    Interval.Ends ends = interval.ends(subject.low(), subject.high());
    if (ends.low() == ends.high() || !Float.isFinite(ends.high() - ends.low())) {
      throw new IllegalArgumentException("--from and --to must differ by a finite amount");
    }
    return new Specimen(
        subject.name(), subject.kernel(), subject.builtIn(), ends.low(), ends.high());
  }
}
