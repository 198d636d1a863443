package org.pudiannao.chip;

import static java.lang.foreign.MemorySegment.ofArray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MluTest {
  private static final MluProgram NEAREST = MluProgram.read(Path.of("examples/chip/nearest.mlu"));
  private static final float[] KNOWN = {0, 0, 4, 0, 0, 3, 4, 3};
  private static final float[] QUERIES = {1, 0, 4, 2, 2, 3};
  private static final float[] FOUND = {1, 1, 4, 9, 4, 4, 0, 3, 2, 1, 1, 3};

  @Test
  void thePeakFollowsFromTheConfiguration() {
    assertThat(ChipConfig.DEFAULT.peakGops()).isEqualTo(1056);
    ChipConfig other = ChipConfig.DEFAULT.with(Setting.FUS, 4).with(Setting.MLU_LANES, 8);
    assertThat(other.with(Setting.CLOCK_MHZ, 500).peakGops()).isEqualTo(68);
    assertThatIllegalArgumentException().isThrownBy(() -> other.with(Setting.MLU_LANES, 12));
    assertThatIllegalArgumentException().isThrownBy(() -> other.with(Setting.MLU_BITS, 8));
  }

  @Test
  void theSorterGoesOnAcrossInstructions() {
    float[] found = new float[12];
    Probe probe = new Probe().withTimeline();
    try (Device device = Device.open()) {
      MluRun run = device.startMlu(probe);
      run.execute(NEAREST, List.of(ofArray(KNOWN), ofArray(QUERIES), ofArray(found)));
      assertThat(found).containsExactly(FOUND);
      // Five transfers of 9 cycles, 2 cycles of the second instruction, and 6 to drain.
      assertThat(run.counters().cycles()).isEqualTo(53);
      assertThat(run.counters().chip().dma()).isEqualTo(new Counters.Traffic(5, 128 + 56, 48));
      assertThat(run.counters().operations()).isEqualTo(12 * (2 * 3 + 1));
    }
    assertThat(probe.timeline().stream().map(Probe.Event::track).distinct())
        .containsExactly("DMA", "MLU");
  }

  @Test
  void itRunsOnAStream() {
    try (Device device = Device.open()) {
      DeviceStream stream = device.newStream();
      DeviceMemory known = device.allocate(ElementType.F32, 8);
      DeviceMemory queries = device.allocate(ElementType.F32, 6);
      DeviceMemory found = device.allocate(ElementType.F32, 12);
      var _ = stream.upload(KNOWN, known);
      var _ = stream.upload(QUERIES, queries);
      var _ = stream.launch(NEAREST, known, queries, found);
      assertThat(stream.fetch(found, new float[12]).join()).containsExactly(FOUND);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> stream.launch(NEAREST, known, queries, known))
          .withMessageContaining("nearest.mlu:7:1: a block needs 48 bytes of m2, which has 32");
    }
  }

  /** Hot is (3, 0), cold is (2, 5), and the value read is 10. */
  @ParameterizedTest
  @CsvSource({
    "count eq, 2, true, 10, 0",
    "count lt, 2, true, 11, 0",
    "count and, 2, true, 11, 0",
    "sub square tree acc, 2, true, 36, 0",
    "mul tree acc, 2, true, 16, 0",
    "mul tree acc interpolate bend, 2, true, 33, 0",
    "mul tree acc interpolate bend, 2, false, -6, 0",
    "add, 2, false, 5, 5",
    "sub, 2, false, 1, -5",
    "mul, 2, false, 6, 0",
    "sub square, 2, false, 1, 25",
    "alu madd, 1, true, 16, 0"
  })
  void eachRouteComputesAndPrints(String fu, int depth, boolean reads, float first, float second) {
    MluProgram program =
        assemble(
            ".table bend, 0, 8\n.lines bend, -1, 0, 2, 1\n"
                + ("tile 1, 1, " + depth + " | hot f32 0 load m0, 0, 0, 1")
                + " | cold f32 0 load m0, 2, 1, 0 | "
                + (reads ? "read f32 0 load m0, 4, 0, 0" : "")
                + (" write f32 0 store m1, 0, 1, 1 | " + fu));
    MluProgram again = MluProgram.assemble("again", program.toAssembly());
    assertThat(again.toAssembly()).isEqualTo(program.toAssembly());
    float[] out = new float[2];
    try (Device device = Device.open()) {
      device.run(again, ofArray(new float[] {3, 0, 2, 5, 10}), ofArray(out));
    }
    assertThat(out).containsExactly(first, second);
  }

  @Test
  void anOverflowIsCountedThoughTheSorterDropsIt() {
    float[] known = KNOWN.clone();
    known[0] = 300;
    try (Device device = Device.open()) {
      MluCounters counters =
          device.run(NEAREST, ofArray(known), ofArray(QUERIES), ofArray(new float[12]));
      assertThat(counters.overflows()).isEqualTo(3);
    }
  }

  @Test
  void halvesInTurnHideTheDmaAndOneHalfDoesNot() {
    long[] cycles = new long[2];
    Arrays.setAll(
        cycles,
        turns -> {
          StringBuilder text = new StringBuilder();
          for (int i = 0; i < 50; i++) {
            text.append("tile 4, 16, 256 | hot f16 0 | cold f16 " + i % 2 * turns * 8192)
                .append(" load m0, 0, 16, 1 | write f32 0 | mul tree acc\n");
          }
          try (Device device = Device.open()) {
            return device.run(assemble(text.toString()), ofArray(new short[4096])).cycles();
          }
        });
    // The program takes 21 cycles to load, a block 40, and an instruction 64.
    assertThat(cycles).containsExactly(21 + 50 * (40 + 64) + 6, 21 + 40 + 50 * 64 + 6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "tile 1 1 1 | hot none | cold none | write f32 0 | mul tree acc > 3:51: these stages read",
        "tile 1 1 1 | hot f8 0 > 3:18: expected f16 or f32, not 'f8'",
        "tile 0 1 1 > 3:6: expected a whole number from 1",
        "tile 1 1 1 | hot none | cold none | read f32 0 write f16 0 | acc sort 1 0 > writes f32",
        "tile 1 1 1 | hot none | cold none | read f32 0 write f32 0 | acc interpolate t > a table",
        "tile 1 1 1 | hot none | cold f32 0 | write f32 0 | alu sqrt > expected one of",
        "tile 1 1 1 | hot none | cold f32 0 | write f32 8192 | alu move > output-bytes is 8192",
        "tile 1 1 1 | hot none | cold f32 0 load m0 0 1 1 | write f32 0 | alu move > given no m0",
        "# nothing > the program has no instruction"
      })
  void errorsNameTheirPlace(String line, String message) {
    try (Device device = Device.open()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> device.run(assemble(line)))
          .withMessageContaining(message);
    }
  }

  private static MluProgram assemble(String text) {
    return MluProgram.assemble("t.mlu", ".version 1\n.mlu\n" + text);
  }
}
