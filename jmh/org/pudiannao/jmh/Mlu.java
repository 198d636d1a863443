package org.pudiannao.jmh;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.chip.MluRun;
import org.pudiannao.chip.Precision;
import org.pudiannao.chip.Probe;

/** The MLU's two engines on one thread. The {@code cycles} rows are chip cycles a microsecond. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
public class Mlu {
  private static final int INSTRUCTIONS = 64;

  @Param({"FAST", "INTERPRETER"})
  public Engine engine = Engine.FAST;

  @Param("MIXED")
  public Precision precision = Precision.MIXED;

  /** The chip's cycles. */
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  @State(Scope.Thread)
  public static class Clock {
    public long cycles;

    @Setup(Level.Iteration)
    public void reset() {
      cycles = 0;
    }
  }

  private final MluProgram nearest =
      program("128, 256, 16", 256, "", "sub square tree acc sort 1, 0");
  private final MluProgram distances =
      program("32, 32, 64", 32, "read f32 0", "sub square tree acc");
  private final MluProgram products = program("32, 32, 64", 32, "read f32 0", "mul tree acc");
  private final List<MemorySegment> memories = List.of(halves());

  @SuppressWarnings("NullAway.Init")
  private MluRun run;

  @Setup
  public void open() {
    run = Device.open(ChipConfig.DEFAULT.withPrecision(precision), engine).startMlu(new Probe());
    run.prepare(distances);
    run.prepare(products);
  }

  /** The published k-means example's instruction: short vectors, through the k-sorter. */
  @Benchmark
  public void nearest(Clock clock) {
    time(nearest, clock);
  }

  /** Slices of long vectors, as in k-NN at MNIST's size. */
  @Benchmark
  public void distances(Clock clock) {
    time(distances, clock);
  }

  @Benchmark
  public void products(Clock clock) {
    time(products, clock);
  }

  private void time(MluProgram program, Clock clock) {
    long before = run.counters().cycles();
    clock.cycles += run.execute(program, memories).counters().cycles() - before;
  }

  /** Each instruction loads both operands, into the halves of the buffers in turn. */
  private static MluProgram program(String tile, int columns, String read, String stages) {
    StringBuilder text = new StringBuilder(".version 1\n.mlu\n");
    String depth = tile.substring(tile.lastIndexOf(' ') + 1);
    for (int i = 0; i < INSTRUCTIONS; i++) {
      int half = i % 2 * 4096;
      text.append("tile " + tile)
          .append(" | hot f16 " + half + " load m0, " + 2048 * i + ", " + depth + ", 1")
          .append(" | cold f16 " + 2 * half + " load m0, " + (4096 * i + 7))
          .append(", " + 2 * columns + ", 1 | " + read + " write f32 0 | " + stages + "\n");
    }
    return MluProgram.assemble("benchmark", text.toString());
  }

  private static MemorySegment halves() {
    SplittableRandom random = new SplittableRandom(1);
    short[] halves = new short[4096 * (INSTRUCTIONS + 2)];
    for (int i = 0; i < halves.length; i++) {
      halves[i] = Float.floatToFloat16((float) random.nextGaussian() / 4);
    }
    return MemorySegment.ofArray(halves);
  }
}
