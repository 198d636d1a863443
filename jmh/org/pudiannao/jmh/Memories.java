package org.pudiannao.jmh;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.FloatVector;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;

/** A function of one argument over each kind of data, in nanoseconds an element. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
@OperationsPerInvocation(Memories.LENGTH)
public class Memories {
  static final int LENGTH = 16_384;

  @Param({"SIN", "EXP", "RELU"})
  public BuiltIn function;

  /** Whether other code has passed heap segments to the Vector API first. */
  @Param("false")
  public boolean spoilt;

  private final float[] out = new float[LENGTH];
  private final short[] f16 = new short[LENGTH];
  private final short[] bf16 = new short[LENGTH];
  private final short[] halfOut = new short[LENGTH];
  private UnaryKernel kernel;
  private float[] in;
  private MemorySegment nativeIn;
  private MemorySegment nativeOut;

  @Setup
  public void setUp() {
    if (spoilt) spoil();
    kernel = (UnaryKernel) function.kernel();
    in = function.typicalInputs(LENGTH, new SplittableRandom(1));
    Format.F16.narrow(in, f16, LENGTH);
    Format.BF16.narrow(in, bf16, LENGTH);
    nativeIn = Arena.ofAuto().allocateFrom(ValueLayout.JAVA_FLOAT, in);
    nativeOut = Arena.ofAuto().allocateFrom(ValueLayout.JAVA_FLOAT, out);
    natives();
    bf16();
    kernel.warmUp();
  }

  private static void spoil() {
    MemorySegment[] kinds = {
      MemorySegment.ofArray(new float[64]),
      MemorySegment.ofArray(new byte[256]),
      Arena.ofAuto().allocate(256)
    };
    for (int i = 0; i < 300_000; i++) {
      MemorySegment segment = kinds[i % kinds.length];
      FloatVector.fromMemorySegment(
              FloatVector.SPECIES_PREFERRED, segment, 0, ByteOrder.nativeOrder())
          .intoMemorySegment(segment, 0, ByteOrder.nativeOrder());
    }
  }

  @Benchmark
  public void arrays() {
    kernel.apply(in, out);
  }

  @Benchmark
  public void natives() {
    kernel.apply(nativeIn, nativeOut);
  }

  @Benchmark
  public void f16() {
    kernel.applyF16(f16, halfOut);
  }

  @Benchmark
  public void bf16() {
    kernel.applyBf16(bf16, halfOut);
  }

  /** The yardstick for what halves add: f16 to float and back, in plain loops. */
  @Benchmark
  public void conversionOnly() {
    for (int i = 0; i < f16.length; i++) out[i] = Float.float16ToFloat(f16[i]);
    for (int i = 0; i < f16.length; i++) halfOut[i] = Float.floatToFloat16(out[i]);
  }
}
