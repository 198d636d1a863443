package org.pudiannao.jmh;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;

/** Scalar against vector, in nanoseconds a call. {@link Comparison} runs all of it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 25, time = 20, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class Functions {
  /** Inputs are taken in turn from this many, so that the processor cannot learn the branches. */
  private static final int ROTATED = 1 << 16;

  /** {@code WIDE} is random bit patterns for which the result is finite. */
  public enum Inputs {
    TYPICAL,
    WIDE
  }

  @Param({"SIN", "EXP", "LOG", "POW"})
  public BuiltIn function;

  @Param("TYPICAL")
  public Inputs inputs;

  @Param("4096")
  public int length;

  private float[][] x;
  private float[][] y;
  private float[] out;
  private int turn;
  private Kernel kernel;

  @Setup
  public void setUp(BenchmarkParams run) {
    Choice.make(function);
    kernel = function.kernel();
    SplittableRandom random = new SplittableRandom(1);
    x = new float[Math.ceilDiv(ROTATED, length)][];
    y = new float[x.length][];
    for (int i = 0; i < x.length; i++) {
      x[i] = function.typicalInputs(length, random);
      y[i] = kernel instanceof UnaryKernel ? x[i] : function.typicalSecondInputs(length, random);
      if (inputs == Inputs.WIDE) scatter(x[i], y[i], random);
    }
    out = new float[length];
    if (run.getBenchmark().endsWith(".ours")) kernel.warmUp();
  }

  private void scatter(float[] first, float[] second, SplittableRandom random) {
    for (int i = 0; i < length; i++) {
      do {
        first[i] = Float.intBitsToFloat(random.nextInt());
        second[i] = Float.intBitsToFloat(random.nextInt());
      } while (!Float.isFinite(scalar(first[i], second[i])));
    }
  }

  @Benchmark
  public float[] ours() {
    int at = next();
    if (kernel instanceof UnaryKernel unary) unary.apply(x[at], out);
    else ((BinaryKernel) kernel).apply(x[at], y[at], out);
    return out;
  }

  @Benchmark
  public float[] ourScalar() {
    int at = next();
    float[] first = x[at];
    float[] second = y[at];
    for (int i = 0; i < length; i++) out[i] = scalar(first[i], second[i]);
    return out;
  }

  @Benchmark
  public float[] math() throws Throwable {
    int at = next();
    MathLoop.run(x[at], y[at], out);
    return out;
  }

  @Benchmark
  public float[] lanewise() {
    int at = next();
    Lanewise.run(x[at], y[at], out);
    return out;
  }

  private float scalar(float first, float second) {
    return kernel instanceof UnaryKernel unary
        ? unary.apply(first)
        : ((BinaryKernel) kernel).apply(first, second);
  }

  private int next() {
    turn = turn + 1 == x.length ? 0 : turn + 1;
    return turn;
  }
}
