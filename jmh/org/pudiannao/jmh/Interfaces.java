package org.pudiannao.jmh;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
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
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;

/** One function through each interface, in microseconds a call. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class Interfaces {
  @Param public BuiltIn function;

  @Param("1000000")
  public int length;

  private final Device device = Device.open();
  private final Device interpreter = Device.open(ChipConfig.DEFAULT, Engine.INTERPRETER);
  private float[] x;
  private float[] y;
  private float[] out;
  private short[] halfX;
  private short[] halfY;
  private short[] halfOut;
  private MemorySegment nativeX;
  private MemorySegment nativeY;
  private MemorySegment nativeOut;

  @Setup
  public void setUp() {
    SplittableRandom random = new SplittableRandom(1);
    x = function.typicalInputs(length, random);
    y = function.typicalInputs(length, random);
    out = new float[length];
    halfX = halves(x);
    halfY = halves(y);
    halfOut = halves(out);
    nativeX = offHeap(x);
    nativeY = offHeap(y);
    nativeOut = offHeap(out);
    hostSegments();
    function.kernel().warmUp();
    device.prepare(function.kernel(), Long.MAX_VALUE);
  }

  @Benchmark
  public void hostArrays() {
    switch (function.kernel()) {
      case UnaryKernel kernel -> kernel.apply(x, out);
      case BinaryKernel kernel -> kernel.apply(x, y, out);
    }
  }

  @Benchmark
  public void hostSegments() {
    switch (function.kernel()) {
      case UnaryKernel kernel -> kernel.apply(nativeX, nativeOut);
      case BinaryKernel kernel -> kernel.apply(nativeX, nativeY, nativeOut);
    }
  }

  @Benchmark
  public void hostF16() {
    switch (function.kernel()) {
      case UnaryKernel kernel -> kernel.applyF16(halfX, halfOut);
      case BinaryKernel kernel -> kernel.applyF16(halfX, halfY, halfOut);
    }
  }

  @Benchmark
  public Counters chipArrays() {
    return runOn(device);
  }

  @Benchmark
  public Counters chipF16() {
    return switch (function.kernel()) {
      case UnaryKernel kernel -> device.runF16(kernel, halfX, halfOut);
      case BinaryKernel kernel -> device.runF16(kernel, halfX, halfY, halfOut);
    };
  }

  @Benchmark
  public Counters chipInterpreter() {
    return runOn(interpreter);
  }

  private Counters runOn(Device chip) {
    return switch (function.kernel()) {
      case UnaryKernel kernel -> chip.run(kernel, x, out);
      case BinaryKernel kernel -> chip.run(kernel, x, y, out);
    };
  }

  private static short[] halves(float[] values) {
    short[] halves = new short[values.length];
    Format.F16.narrow(values, halves, values.length);
    return halves;
  }

  private static MemorySegment offHeap(float[] values) {
    return Arena.ofAuto().allocateFrom(ValueLayout.JAVA_FLOAT, values);
  }
}
