package org.pudiannao.accuracy;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pudiannao.accuracy.Errors.Case;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Ulp;

/**
 * Runs a kernel on every input of a domain. Each result is compared with an estimate of the true
 * value, and any that may be the worst so far goes to the reference itself.
 */
public record Sweep(Kernel kernel, Reference reference, Format format, Domain domain) {
  /** Batches that one thread takes in order, so that the outcome is the same on any number. */
  private static final int STEP = 256;

  public Sweep {
    if (kernel instanceof BinaryKernel != (reference.arity() == 2)) {
      throw new IllegalArgumentException(
          "the kernel and the reference "
              + reference.name()
              + " differ in their number of arguments");
    }
  }

  /** What {@code run} will report to its {@code progress}, in all. */
  public int steps() {
    return Math.ceilDiv(domain.batches(), STEP);
  }

  public Errors run(int threads, IntConsumer progress) {
    AtomicReference<@Nullable String> failure = new AtomicReference<>();
    Tally all;
    try (ForkJoinPool pool = new ForkJoinPool(threads)) {
      all =
          pool.submit(
                  () ->
                      IntStream.range(0, steps())
                          .parallel()
                          .mapToObj(step -> step(step, progress, failure))
                          .reduce(Tally::merge)
                          .orElseThrow())
              .join();
    }
    if (failure.get() != null) throw new IllegalArgumentException(failure.get());
    if (all.inputs == 0) throw new IllegalArgumentException("no " + format + " is in that range");
    return new Errors(all.inputs, Arrays.stream(all.worst).filter(Objects::nonNull).toList());
  }

  private Tally step(int step, IntConsumer progress, AtomicReference<@Nullable String> failure) {
    Tally tally = new Tally();
    if (failure.get() != null) return tally;
    Batch batch = new Batch();
    Estimator estimator = new Estimator(reference);
    float[] out = new float[Batch.CAPACITY];
    for (int index = step * STEP; index < Math.min((step + 1) * STEP, domain.batches()); index++) {
      batch.count = 0;
      domain.fill(index, batch);
      try {
        if (format == Format.F32) onFloats(batch, out);
        else onHalves(batch, out);
        judge(batch, out, estimator.estimate(batch), estimator.tolerance(batch), tally);
      } catch (RuntimeException e) {
        failure.compareAndSet(null, blame(batch).orElseThrow(() -> e));
        break;
      }
    }
    progress.accept(1);
    return tally;
  }

  private void judge(Batch batch, float[] out, double[] estimates, double slack, Tally tally) {
    Ulp ulp = new Ulp(format);
    for (int i = 0; i < batch.count; i++) {
      int place = domain.stretch(batch.x[i]);
      if (ulp.error(out[i], estimates[i]) > tally.ulps[place] + slack) {
        double exact = reference.at(batch.x[i], batch.y[i]);
        double ulps = ulp.error(out[i], exact);
        tally.offer(place, new Case(batch.x[i], batch.y[i], out[i], exact, ulps));
      }
    }
    tally.inputs += batch.count;
  }

  /** A user's kernel or reference may throw. */
  private Optional<String> blame(Batch batch) {
    for (int i = 0; i < batch.count; i++) {
      String culprit = "the kernel";
      try {
        var _ =
            switch (kernel) {
              case UnaryKernel unary -> unary.apply(batch.x[i]);
              case BinaryKernel binary -> binary.apply(batch.x[i], batch.y[i]);
            };
        culprit = "the reference";
        var _ = reference.at(batch.x[i], batch.y[i]);
      } catch (RuntimeException e) {
        String input = batch.x[i] + (reference.arity() == 2 ? ", " + batch.y[i] : "");
        return Optional.of(culprit + " fails on " + input + " with " + e);
      }
    }
    return Optional.empty();
  }

  private void onFloats(Batch batch, float[] out) {
    switch (kernel) {
      case UnaryKernel unary -> unary.apply(batch.x, 0, out, 0, batch.count);
      case BinaryKernel binary -> binary.apply(batch.x, 0, batch.y, 0, out, 0, batch.count);
    }
  }

  /** Also rounds the batch to the format. */
  private void onHalves(Batch batch, float[] out) {
    short[] x = new short[batch.count];
    short[] y = new short[batch.count];
    short[] results = new short[batch.count];
    format.narrow(batch.x, x, batch.count);
    format.narrow(batch.y, y, batch.count);
    for (int i = 0; i < batch.count; i++) {
      batch.x[i] = format.widen(x[i]);
      batch.y[i] = format.widen(y[i]);
    }
    switch (kernel) {
      case UnaryKernel unary when format == Format.F16 -> unary.applyF16(x, results);
      case UnaryKernel unary -> unary.applyBf16(x, results);
      case BinaryKernel binary when format == Format.F16 -> binary.applyF16(x, y, results);
      case BinaryKernel binary -> binary.applyBf16(x, y, results);
    }
    for (int i = 0; i < batch.count; i++) out[i] = format.widen(results[i]);
  }

  private static final class Tally {
    final @Nullable Case[] worst = new Case[Domain.STRETCHES];
    final double[] ulps = new double[Domain.STRETCHES];
    long inputs;

    Tally() {
      Arrays.fill(ulps, -1);
    }

    void offer(int place, @Nullable Case found) {
      if (found == null || found.ulps() <= ulps[place]) return;
      worst[place] = found;
      ulps[place] = found.ulps();
    }

    Tally merge(Tally later) {
      for (int place = 0; place < Domain.STRETCHES; place++) offer(place, later.worst[place]);
      inputs += later.inputs;
      return this;
    }
  }
}
