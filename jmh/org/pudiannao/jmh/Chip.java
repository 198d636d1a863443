package org.pudiannao.jmh;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;

/** The simulator against the host library, and its two engines, in nanoseconds an element. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Chip.LONG)
@Warmup(iterations = 1, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class Chip {
  static final int LONG = 1 << 20;
  static final int SHORT = 1 << 14;

  /** A program, and typical inputs for it. */
  public abstract static class Work {
    final Device fast = Device.open();
    final Device interpreter = Device.open(ChipConfig.DEFAULT, Engine.INTERPRETER);
    final float[] out = new float[LONG];
    float[] x;
    float[] y;
    ChipProgram program;

    void load(ChipProgram program, BuiltIn like) {
      SplittableRandom random = new SplittableRandom(1);
      this.program = program;
      x = like.typicalInputs(LONG, random);
      y = like.typicalSecondInputs(LONG, random);
    }

    Counters run(Device device, long count) {
      List<MemorySegment> inputs =
          Stream.of(x, y).limit(program.inputs()).map(in -> first(in, count)).toList();
      return device.start(program, ElementType.F32).feed(inputs, first(out, count)).counters();
    }

    private static MemorySegment first(float[] array, long count) {
      return MemorySegment.ofArray(array).asSlice(0, count * Float.BYTES);
    }
  }

  @State(Scope.Thread)
  public static class Function extends Work {
    @Param public BuiltIn function;

    @Setup
    public void setUp() {
      load(ChipProgram.of(function.kernel()), function);
    }
  }

  @State(Scope.Thread)
  public static class Warm {
    @Setup
    public void setUp(Function work) {
      work.function.kernel().warmUp();
    }
  }

  @State(Scope.Thread)
  public static class Example extends Work {
    @Param({"huber", "sum", "laplace"})
    public String example;

    @Setup
    public void setUp() {
      load(ChipProgram.read(Path.of("examples/chip", example + ".pasm")), BuiltIn.SIN);
    }
  }

  @Benchmark
  public void host(Function work, Warm warm) {
    switch (work.function.kernel()) {
      case UnaryKernel kernel -> kernel.apply(work.x, work.out);
      case BinaryKernel kernel -> kernel.apply(work.x, work.y, work.out);
    }
  }

  @Benchmark
  @Warmup(iterations = 2, time = 150, timeUnit = TimeUnit.MILLISECONDS)
  public Counters fast(Function work) {
    return work.run(work.fast, LONG);
  }

  @Benchmark
  @OperationsPerInvocation(SHORT)
  public Counters interpreter(Function work) {
    return work.run(work.interpreter, SHORT);
  }

  @Benchmark
  @Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
  public Counters assemblyFast(Example work) {
    return work.run(work.fast, LONG);
  }

  @Benchmark
  @OperationsPerInvocation(SHORT)
  public Counters assemblyInterpreter(Example work) {
    return work.run(work.interpreter, SHORT);
  }
}
