package org.pudiannao.jmh;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

/** Users' own kernels, in nanoseconds a call. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class Formulas {
  private static final UnaryKernel BRANCHY = UnaryKernel.of(Formulas::branchy);
  private static final UnaryKernel FUSED = UnaryKernel.of(x -> Math.abs(x * 3 + 1) * 0.5f - 2);
  private static final List<UnaryKernel> PASSES =
      List.of(
          UnaryKernel.of(x -> x * 3),
          UnaryKernel.of(x -> x + 1),
          UnaryKernel.of(Math::abs),
          UnaryKernel.of(x -> x * 0.5f),
          UnaryKernel.of(x -> x - 2));
  private static final UnaryKernel SHARED = VecMath.TAN.parallel(ForkJoinPool.commonPool());

  private static final int MEDIUM = 1 << 16;
  private static final int LARGE = 1 << 24;

  private final float[] in = BuiltIn.SIN.typicalInputs(LARGE, new SplittableRandom(1));
  private final float[] out = new float[LARGE];
  private float scale;

  private static float branchy(float x) {
    if (x < -3) return 0.1f * x;
    if (x < 0) return x * (x + 3) / 6;
    return x < 3 ? x * x + 1 : 2 * x - 4;
  }

  @Setup
  public void setUp() {
    List.of(BRANCHY, FUSED, SHARED, scaling(0)).forEach(UnaryKernel::warmUp);
    PASSES.forEach(UnaryKernel::warmUp);
  }

  @Benchmark
  public void branchyLoop() {
    for (int i = 0; i < MEDIUM; i++) out[i] = branchy(in[i]);
  }

  @Benchmark
  public void branchyKernel() {
    BRANCHY.apply(in, 0, out, 0, MEDIUM);
  }

  @Benchmark
  public void fivePasses() {
    for (int i = 0; i < PASSES.size(); i++) PASSES.get(i).apply(i == 0 ? in : out, out);
  }

  @Benchmark
  public void fused() {
    FUSED.apply(in, out);
  }

  @Benchmark
  public void oneThread() {
    VecMath.TAN.apply(in, 0, out, 0, LARGE / 4);
  }

  @Benchmark
  public void allThreads() {
    SHARED.apply(in, 0, out, 0, LARGE / 4);
  }

  @Benchmark
  public void newKernelOn64() {
    scaling(scale++).apply(in, 0, out, 0, 64);
  }

  private static UnaryKernel scaling(float a) {
    return UnaryKernel.of(x -> a * x + 1);
  }
}
