package org.pudiannao.jmh;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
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

/** Scalar against vector, in nanoseconds an element. Each fork sees one function only. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Functions.LENGTH)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
public class Functions {
  static final int LENGTH = 4096;
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  @Param({"SIN", "ASIN", "ACOS", "ATAN", "TANH"})
  public BuiltIn function;

  /** Taken in turn, so that the processor cannot learn the scalar loops' branches. */
  private final float[][] inputs = new float[16][];

  private final float[] out = new float[LENGTH];
  private int turn;
  private UnaryKernel kernel;

  @Setup
  public void setUp() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = function.typicalInputs(LENGTH, random);
    }
    kernel = (UnaryKernel) function.kernel();
    kernel.warmUp();
  }

  @Benchmark
  public float[] ours() {
    kernel.apply(next(), out);
    return out;
  }

  @Benchmark
  public float[] ourScalar() {
    float[] in = next();
    for (int i = 0; i < LENGTH; i++) out[i] = kernel.apply(in[i]);
    return out;
  }

  @Benchmark
  public float[] math() {
    float[] in = next();
    switch (function) {
      case SIN -> {
        for (int i = 0; i < LENGTH; i++) out[i] = (float) Math.sin(in[i]);
      }
      case ASIN -> {
        for (int i = 0; i < LENGTH; i++) out[i] = (float) Math.asin(in[i]);
      }
      case ACOS -> {
        for (int i = 0; i < LENGTH; i++) out[i] = (float) Math.acos(in[i]);
      }
      case ATAN -> {
        for (int i = 0; i < LENGTH; i++) out[i] = (float) Math.atan(in[i]);
      }
      case TANH -> {
        for (int i = 0; i < LENGTH; i++) out[i] = (float) Math.tanh(in[i]);
      }
      default -> throw new IllegalArgumentException("Math has no " + function);
    }
    return out;
  }

  @Benchmark
  public float[] lanewise() {
    float[] in = next();
    for (int i = 0; i < LENGTH; i += SPECIES.length()) {
      FloatVector x = FloatVector.fromArray(SPECIES, in, i);
      // The JVM needs each operator as a constant.
      switch (function) {
        case SIN -> x.lanewise(VectorOperators.SIN).intoArray(out, i);
        case ASIN -> x.lanewise(VectorOperators.ASIN).intoArray(out, i);
        case ACOS -> x.lanewise(VectorOperators.ACOS).intoArray(out, i);
        case ATAN -> x.lanewise(VectorOperators.ATAN).intoArray(out, i);
        case TANH -> x.lanewise(VectorOperators.TANH).intoArray(out, i);
        default -> throw new IllegalArgumentException("lanewise has no " + function);
      }
    }
    return out;
  }

  private float[] next() {
    turn = (turn + 1) % inputs.length;
    return inputs[turn];
  }
}
