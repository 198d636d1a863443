package org.pudiannao.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.Run;
import org.pudiannao.io.FloatOutput;
import org.pudiannao.numeric.Format;
import org.pudiannao.study.Feeder;

/** Streams a workload through a run, in the same memory whatever its size. */
final class Pump {
  private static final int PART = 1 << 18;

  private final Run run;
  private final Workload workload;
  private final Optional<BuiltIn> judge;
  private final float[][] inputs;
  private final float[] results;
  private double largestError;
  private long nanos;

  /** With a {@code judge}, it also measures the results' error. */
  Pump(Run run, int arity, Workload workload, Optional<BuiltIn> judge) {
    this.run = run;
    this.workload = workload;
    this.judge = judge;
    int wave = run.plan().waveElements();
    int length = (int) Math.min(workload.layout().count(), PART - PART % (16 * wave));
    this.inputs = new float[arity][length];
    this.results = new float[length];
  }

  void drain(@Nullable FloatOutput output) {
    long total = workload.layout().count();
    Feeder feeder = new Feeder(run, workload.type(), results.length);
    try (Progress progress = new Progress("run", total)) {
      for (long done = 0; done < total; done += results.length) {
        int count = (int) Math.min(results.length, total - done);
        workload.next(inputs, count);
        long start = System.nanoTime();
        feeder.feed(inputs, results, count);
        nanos += System.nanoTime() - start;
        judge.ifPresent(function -> measure(function, count));
        if (output != null) output.write(results, count);
        progress.advance(count);
      }
    }
  }

  OptionalDouble largestError() {
    return judge.isPresent() ? OptionalDouble.of(largestError) : OptionalDouble.empty();
  }

  /** What the simulation itself took. */
  Duration time() {
    return Duration.ofNanos(nanos);
  }

  private void measure(BuiltIn function, int count) {
    Format format = workload.type().format();
    float[] x = inputs[0];
    float[] y = inputs[inputs.length - 1];
    largestError =
        IntStream.range(0, count)
            .parallel()
            .mapToDouble(i -> function.error(format, x[i], y[i], results[i]))
            .reduce(largestError, Math::max);
  }
}
