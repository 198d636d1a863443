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
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.UnaryKernel;

/** Warm calls against a {@code Math} loop, in nanoseconds a call, on inputs that keep changing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class ShortCalls {
  private static final int ROWS = 2048;

  @Param({"SIN", "EXP", "SQRT"})
  public BuiltIn function;

  @Param({"1", "3", "8", "64"})
  public int length;

  private final float[][] rows = new float[ROWS][];
  private UnaryKernel kernel;
  private float[] out;
  private int row;

  @Setup
  public void setUp() {
    Choice.make(function);
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < ROWS; i++) rows[i] = function.typicalInputs(length, random);
    out = new float[length];
    kernel = (UnaryKernel) function.kernel();
    kernel.warmUp();
  }

  @Benchmark
  public void ours() {
    kernel.apply(rows[row++ & (ROWS - 1)], out);
  }

  @Benchmark
  public void math() throws Throwable {
    float[] in = rows[row++ & (ROWS - 1)];
    MathLoop.run(in, in, out);
  }
}
