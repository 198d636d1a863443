package org.pudiannao.report;

import static org.pudiannao.report.RunSummary.format;
import static org.pudiannao.report.StudyTables.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Setting;
import org.pudiannao.study.Method;
import org.pudiannao.study.Paper;
import org.pudiannao.study.Study;
import org.pudiannao.study.Trial;
import org.pudiannao.study.Trial.Result;

/** The study's f32 figures against the paper's, in words, with the reasons where they differ. */
final class Findings {
  private final Study study;

  Findings(Study study) {
    this.study = study;
  }

  List<String> paragraphs() {
    List<String> paragraphs = new ArrayList<>();
    if (!served(Method.SIMD_MASK).isEmpty())
      paragraphs.addAll(List.of(maskSpeed(), maskAccuracy()));
    if (!served(Method.INTERPOLATION).isEmpty()) {
      paragraphs.addAll(List.of(interpolationSpeed(), interpolationAccuracy()));
    }
    paragraphs.add(scalar());
    return paragraphs;
  }

  /** Where a method cannot serve at all. */
  List<String> obstacles() {
    return study.trials().stream()
        .flatMap(
            trial ->
                trial.obstacles().entrySet().stream()
                    .map(
                        why ->
                            "For "
                                + trial.specimen().name()
                                + ", "
                                + why.getKey()
                                + " cannot serve: "
                                + why.getValue()
                                + "."))
        .distinct()
        .toList();
  }

  private String maskSpeed() {
    Method mask = Method.SIMD_MASK;
    return speed("SIMD with masks", mask)
        + format(
            " Masks alone make %s times the instructions. Here those also issue one at a time, through the ports of"
                + " OutputBuf (%d), while a SIMT bundle fills several slots; and temporaries crowd its %,d bytes, which leaves"
                + " vectors of %.0f elements for %,d PEs and little room to overlap. With an OutputBuf of 1 MB the speed-up"
                + " is %s. The paper gives no ports, slots or buffer size for its SIMD code.",
            figure(mean(mask, t -> (double) of(t, mask).instructions() / t.simt().instructions())),
            study.config().get(Setting.OUTPUT_PORTS),
            study.config().get(Setting.OUTPUT_BYTES),
            mean(mask, t -> of(t, mask).plan().waveElements()),
            study.config().peCount(),
            figure(mean(mask, t -> t.speedUpOver(t.roomyMask().orElseThrow()).mean())));
  }

  private String maskAccuracy() {
    Method mask = Method.SIMD_MASK;
    return format(
        "The largest error is %s ULP with SIMT and %s with masks; the paper has 2 and 3, and finds masks less accurate."
            + " Ours do the same operations, and join the arms' bits exactly, so the method itself loses nothing. The paper's"
            + " are separate hand-written programs. Its arc sine needs %,d bytes of temporaries at length %d; ours reuse a vector"
            + " once it is dead. SIMT needs none, as in the paper.",
        figure(largest(mask, t -> t.simt().maxUlp())),
        figure(largest(mask, t -> of(t, mask).maxUlp())),
        Paper.ASIN_TEMP_BYTES,
        Paper.VECTOR_LENGTH);
  }

  private String interpolationSpeed() {
    Method lines = Method.INTERPOLATION;
    return speed("Interpolation", lines)
        + format(
            " Our look-up unit serves a whole wave at once, in one access to HotBuf for each step of a binary search and two"
                + " more: a wave every %.1f cycles, against SIMT's %.1f, and neither can outrun the DMA. Its tables must be"
                + " loaded first, which weighs on short runs. The paper does not say how many elements its unit serves at once.",
            mean(lines, t -> of(t, lines).plan().interval()),
            mean(lines, t -> t.simt().plan().interval()));
  }

  private String interpolationAccuracy() {
    Method lines = Method.INTERPOLATION;
    return format(
        "Interpolation's largest error is %s ULP, where the paper has 3 to 7. A line's error falls only with the square of"
            + " the table's size, and beside a zero of the function a small absolute error is many ULPs, so for a curve no table"
            + " that fits HotBuf comes near the paper's figure in f32. Beyond its interval the end segments run on, which is wrong"
            + " for a periodic function or one with a limit, and gives numbers where NaN is due; nor is the sign of zero kept.",
        figure(largest(lines, t -> of(t, lines).maxUlp())));
  }

  private String scalar() {
    Method loop = Method.SCALAR;
    double best = mean(loop, t -> t.speedUpOver(of(t, loop)).largest());
    return speed("The scalar loop", loop)
        + format(
            " This ratio mostly counts PEs, and the paper does not give its array's size. Ours has %,d, each worth up to %s"
                + " scalar loops: SIMT pays for every branch, but overlaps waves, while the loop waits out each latency."
                + " Try --array 2x2.",
            study.config().peCount(), figure(best / study.config().peCount()));
  }

  private String speed(String name, Method over) {
    List<Trial> trials = served(over);
    long wins = trials.stream().filter(t -> t.speedUpOver(of(t, over)).mean() > 1).count();
    return format(
        "%s is slower than SIMT for %d of %d functions; in the paper it is for all. SIMT's mean speed-up is %s, and the paper's %.2f.",
        name,
        wins,
        trials.size(),
        figure(mean(over, t -> t.speedUpOver(of(t, over)).mean())),
        Paper.meanSpeedUp(over));
  }

  private List<Trial> served(Method method) {
    return study.trials().stream()
        .filter(t -> t.type() == ElementType.F32 && t.result(method).isPresent())
        .toList();
  }

  private double mean(Method method, ToDoubleFunction<Trial> value) {
    return served(method).stream().mapToDouble(value).average().orElseThrow();
  }

  private double largest(Method method, ToDoubleFunction<Trial> value) {
    return served(method).stream().mapToDouble(value).max().orElseThrow();
  }

  private static Result of(Trial trial, Method method) {
    return trial.result(method).orElseThrow();
  }
}
