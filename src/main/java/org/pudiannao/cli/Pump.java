package org.pudiannao.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.Run;
import org.pudiannao.io.FloatOutput;
import org.pudiannao.numeric.Format;
import org.pudiannao.report.RunSummary;
import org.pudiannao.study.Feeder;

/** Streams a workload through a run, in the same memory whatever its size. */
final class Pump {
  private static final int PART = 1 << 18;

  private final Run run;
  private final Workload workload;
  private final Optional<BuiltIn> judge;
  private final long stride;
  private final float[][] inputs;

  /** One is written to the file while the other is computed. */
  private final float[][] results;

  private double largestError;
  private long judged;
  private long nanos;

  /** With a {@code judge}, it also measures the error of at most {@code mostJudged} results. */
  Pump(Run run, int arity, Workload workload, Optional<BuiltIn> judge, long mostJudged) {
    this.run = run;
    this.workload = workload;
    this.judge = judge;
    // An odd stride keeps in step with no table of 2^n columns.
    this.stride = Math.ceilDiv(workload.layout().count(), mostJudged) | 1;
    int wave = run.plan().waveElements();
    int length = (int) Math.min(workload.layout().count(), PART - PART % (16 * wave));
    this.inputs = new float[arity][length];
    this.results = new float[2][length];
  }

  void drain(@Nullable FloatOutput output) {
    long total = workload.layout().count();
    int length = results[0].length;
    Feeder feeder = new Feeder(run, workload.type(), length);
    try (Progress progress = new Progress("run", total);
        ExecutorService writer = Executors.newSingleThreadExecutor()) {
      CompletableFuture<?> written = CompletableFuture.completedFuture(0);
      for (long done = 0; done < total; done += length) {
        int count = (int) Math.min(length, total - done);
        float[] part = results[(int) (done / length % 2)];
        workload.next(inputs, count);
        long start = System.nanoTime();
        feeder.feed(inputs, part, count);
        nanos += System.nanoTime() - start;
        if (judge.isPresent()) measure(judge.get(), part, Math.floorMod(-done, stride), count);
        written.join();
        if (output != null) {
          written = CompletableFuture.runAsync(() -> output.write(part, count), writer);
        }
        progress.advance(count);
      }
      written.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof IllegalArgumentException refusal ? refusal : e;
    }
  }

  Optional<RunSummary.Accuracy> accuracy() {
    return judge.map(_ -> new RunSummary.Accuracy(largestError, judged));
  }

  /** What the simulation itself took. */
  Duration time() {
    return Duration.ofNanos(nanos);
  }

  private void measure(BuiltIn function, float[] part, long first, int count) {
    Format format = workload.type().format();
    float[] x = inputs[0];
    float[] y = inputs[inputs.length - 1];
    int samples = (int) Math.ceilDiv(count - first, stride);
    judged += samples;
    largestError =
        IntStream.range(0, samples)
            .parallel()
            .map(sample -> (int) (first + sample * stride))
            .mapToDouble(i -> function.error(format, x[i], y[i], part[i]))
            .reduce(largestError, Math::max);
  }
}
