package org.pudiannao.jmh;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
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
@Measurement(iterations = 15, time = 30, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class Chip {
  static final int LONG = 1 << 20;
  static final int SHORT = 1 << 14;

  /** A program, and typical inputs for it. */
  @State(Scope.Thread)
  public abstract static class Work {
    /** Or native, or f16. */
    @Param("arrays")
    public String data;

    final Device fast = Device.open();
    final Device interpreter = Device.open(ChipConfig.DEFAULT, Engine.INTERPRETER);
    ElementType type;
    MemorySegment x;
    MemorySegment y;
    MemorySegment out;
    ChipProgram program;

    void load(ChipProgram program, BuiltIn like) {
      SplittableRandom random = new SplittableRandom(1);
      this.program = program;
      type = data.equals("f16") ? ElementType.F16 : ElementType.F32;
      x = stored(like.typicalInputs(LONG, random));
      y = stored(like.typicalSecondInputs(LONG, random));
      out = stored(new float[LONG]);
    }

    Counters run(Device device, long count) {
      long bytes = count * type.format().bytes();
      List<MemorySegment> inputs =
          Stream.of(x, y).limit(program.inputs()).map(in -> in.asSlice(0, bytes)).toList();
      return device.start(program, type).feed(inputs, out.asSlice(0, bytes)).counters();
    }

    private MemorySegment stored(float[] values) {
      if (data.equals("native")) return Arena.ofAuto().allocateFrom(ValueLayout.JAVA_FLOAT, values);
      if (type == ElementType.F32) return MemorySegment.ofArray(values);
      short[] halves = new short[LONG];
      type.format().narrow(values, 0, halves, 0, LONG);
      return MemorySegment.ofArray(halves);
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
    boolean half = work.type == ElementType.F16;
    switch (work.function.kernel()) {
      case UnaryKernel kernel when half -> kernel.applyF16(work.x, work.out);
      case BinaryKernel kernel when half -> kernel.applyF16(work.x, work.y, work.out);
      case UnaryKernel kernel -> kernel.apply(work.x, work.out);
      case BinaryKernel kernel -> kernel.apply(work.x, work.y, work.out);
    }
  }

  @Benchmark
  @Warmup(iterations = 5, time = 150, timeUnit = TimeUnit.MILLISECONDS)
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
