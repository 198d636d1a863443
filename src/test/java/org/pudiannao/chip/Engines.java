package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.Stream;
import org.pudiannao.Paths;
import org.pudiannao.kernel.Kernel;

/** Runs programs in either engine, or in both. */
public final class Engines {
  @SuppressWarnings("ArrayRecordComponent")
  public record Outcome(float[] results, Counters counters) {}

  private Engines() {}

  /** A program of one input ignores the second. */
  public static Outcome run(
      ChipProgram program, ChipConfig config, Engine engine, float[]... inputs) {
    float[] out = new float[inputs[0].length];
    List<MemorySegment> parts =
        Stream.of(inputs).limit(program.inputs()).map(MemorySegment::ofArray).toList();
    try (Device device = Device.open(config, engine)) {
      Run run = device.start(program, ElementType.F32);
      return new Outcome(out, run.feed(parts, MemorySegment.ofArray(out)).counters());
    }
  }

  /** What both engines give, which must be the same. */
  public static Outcome both(ChipProgram program, ChipConfig config, float[]... inputs) {
    Outcome specified = run(program, config, Engine.INTERPRETER, inputs);
    Outcome fast = run(program, config, Engine.FAST, inputs);
    assertArrayEquals(specified.results(), fast.results());
    assertThat(fast.counters()).isEqualTo(specified.counters());
    return fast;
  }

  /** The SIMD method, the scalar loop and the kernel's printed assembly give Java's bits. */
  public static void assertOtherFormsAgree(Kernel kernel, ChipConfig config, float[] x, float[] y) {
    float[] expected = Paths.java(kernel, x, y);
    for (ChipProgram form : List.of(ChipProgram.of(kernel), ChipProgram.masked(kernel))) {
      String text = form.toAssembly(config);
      ChipProgram assembled = ChipProgram.assemble("printed", text);
      assertThat(assembled.toAssembly(config)).isEqualTo(text);
      Outcome outcome = both(assembled, config, x, y);
      assertArrayEquals(expected, outcome.results());
      assertThat(outcome.counters())
          .isEqualTo(run(form, config, Engine.INTERPRETER, x, y).counters());
    }
    assertArrayEquals(
        expected, run(ChipProgram.scalar(kernel), config, Engine.FAST, x, y).results());
  }

  /** Statements are separated by semicolons here, and the version goes without saying. */
  public static ChipProgram assemble(String statements) {
    return ChipProgram.assemble("t.pasm", ".version 1\n" + statements.replaceAll("; *", "\n"));
  }
}
