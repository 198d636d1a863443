package org.pudiannao.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Run;
import org.pudiannao.chip.Setting;
import org.pudiannao.study.Trial.Result;

/**
 * Makes one {@link Trial}. It interprets, since these runs end sooner than the JVM would compile
 * the fast path for them.
 */
final class Bench {
  private static final int LARGEST_BUFFER = 1 << 20;
  private static final List<Integer> TABLE_SIZES = List.of(8, 32, 128, 512, 2048, 8192);
  private static final int TYPICAL = 1 << 16;

  private final Specimen specimen;
  private final ElementType type;
  private final ChipConfig config;
  private final List<Integer> sizes;
  private final long seed;
  private final Map<Method, Result> results = new EnumMap<>(Method.class);
  private final Map<Method, String> obstacles = new EnumMap<>(Method.class);
  private final List<Trial.Table> tables = new ArrayList<>();

  @SuppressWarnings("ArrayRecordComponent")
  private record Outcome(Run run, float[] results) {}

  Bench(Specimen specimen, ElementType type, ChipConfig config, List<Integer> sizes, long seed) {
    this.specimen = specimen;
    this.type = type;
    this.config = config;
    this.sizes = sizes;
    this.seed = seed;
  }

  Trial run(Runnable progress) {
    Sample timed = Sample.typical(specimen, type, sizes.getLast(), seed);
    Sample wide = Sample.wide(specimen, type, seed);
    ChipProgram masked = ChipProgram.masked(specimen.kernel());
    results.put(Method.SIMT, exact(ChipProgram.of(specimen.kernel()), timed, wide));
    results.put(Method.SCALAR, exact(ChipProgram.scalar(specimen.kernel()), timed, wide));
    attempt(Method.SIMD_MASK, () -> exact(masked, timed, wide));
    attempt(Method.INTERPOLATION, () -> interpolated(timed, wide));
    ChipConfig roomy = config.with(Setting.OUTPUT_BYTES, LARGEST_BUFFER);
    Optional<Result> roomyMask =
        Optional.ofNullable(results.get(Method.SIMD_MASK))
            .filter(_ -> type == ElementType.F32)
            .map(_ -> time(masked, roomy, timed, 0));
    progress.run();
    return new Trial(specimen, type, results, obstacles, roomyMask, tables);
  }

  private void attempt(Method method, Supplier<Result> result) {
    try {
      results.put(method, result.get());
    } catch (IllegalArgumentException cannotServe) {
      obstacles.put(method, String.valueOf(cannotServe.getMessage()));
    }
  }

  /** A method that is meant to hold for every input. */
  private Result exact(ChipProgram program, Sample timed, Sample wide) {
    return time(
        program,
        config,
        timed,
        wide.largestError(execute(program, config, wide, wide.size()).results()));
  }

  private Result interpolated(Sample timed, Sample wide) {
    Interpolation fit = new Interpolation(specimen);
    Sample typical = Sample.typical(specimen, type, TYPICAL, seed);
    int fitting =
        Integer.highestOneBit(config.get(Setting.HOT_BYTES) / Interpolation.SEGMENT_BYTES);
    TreeSet<Integer> counts = new TreeSet<>(TABLE_SIZES);
    counts.add(fitting);
    ChipConfig roomy = config.with(Setting.HOT_BYTES, LARGEST_BUFFER);
    List<Trial.Table> measured = new ArrayList<>();
    Optional<Result> result = Optional.empty();
    for (int count : counts) {
      ChipProgram program = fit.refine(count).program();
      Errors errors = typical.approximation(execute(program, roomy, typical, TYPICAL).results());
      boolean exhausted = fit.size() < count;
      boolean chosen = result.isEmpty() && (count == fitting || exhausted);
      double wrong = 0;
      if (chosen) {
        Result run = time(program, config, timed, 0);
        result =
            Optional.of(new Result(run.cycles(), errors.maxUlp(), run.instructions(), run.plan()));
        float[] beyond = execute(program, config, wide, wide.size()).results();
        wrong = wide.wrongOutside(specimen.low(), specimen.high(), beyond);
      }
      measured.add(
          new Trial.Table(
              fit.size(), fit.size() * Interpolation.SEGMENT_BYTES, chosen, errors, wrong));
      if (exhausted) break;
    }
    tables.addAll(measured);
    return result.orElseThrow();
  }

  /** Runs each size. The error is the largest of theirs and the one found {@code elsewhere}. */
  private Result time(ChipProgram program, ChipConfig chip, Sample sample, double elsewhere) {
    List<Outcome> outcomes =
        sizes.stream().map(size -> execute(program, chip, sample, size)).toList();
    Run last = outcomes.getLast().run();
    return new Result(
        outcomes.stream().map(outcome -> outcome.run().counters().cycles()).toList(),
        Math.max(elsewhere, sample.largestError(outcomes.getLast().results())),
        last.compilation().program().instructions().size(),
        last.plan());
  }

  private Outcome execute(ChipProgram program, ChipConfig chip, Sample sample, int count) {
    try (Device device = Device.open(chip, Engine.INTERPRETER)) {
      Run run = device.start(program, type);
      float[] out = new float[count];
      new Feeder(run, type, count).feed(sample.inputs, out, count);
      return new Outcome(run, out);
    }
  }
}
