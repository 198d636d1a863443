package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.host.Host;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

class DeviceTest {
  /** Load (2 cycles), multiply (4), store (2), and 1 to keep clear of a later wave's load. */
  private static final UnaryKernel SQUARE = UnaryKernel.of(x -> x * x);

  @ParameterizedTest
  @EnumSource
  void oneWaveTakesTheSumOfItsParts(Engine engine) {
    Counters counters = run(ChipConfig.DEFAULT, engine, SQUARE, new float[256]);
    assertThat(counters.cycles()).isEqualTo((8 + 1) + (8 + 4) + 9 + (8 + 4));
    assertThat(counters.array()).isEqualTo(new Counters.Array(3, 6, 3, 3 * 7, 3 * 256, 3 * 256));
    assertThat(counters.dma()).isEqualTo(new Counters.Traffic(3, 3 * 16 + 1024, 1024));
  }

  @Test
  void pingPongHidesAllButTheFirstAndLastTransfers() {
    ChipConfig oneWave =
        ChipConfig.DEFAULT.with(Setting.FLOAT_LATENCY, 20).with(Setting.REGISTERS, 1);
    Counters counters = run(oneWave, Engine.FAST, SQUARE, new float[10 * 1024]);
    assertThat(counters.dmaWaitCycles()).isEqualTo((8 + 1) + (8 + 16) + (8 + 16));
    assertThat(counters.cycles() - counters.dmaWaitCycles()).isEqualTo(40 * 24);
  }

  @Test
  void aSlowDmaSetsThePace() {
    ChipConfig slow =
        ChipConfig.DEFAULT.with(Setting.DMA_BYTES_PER_CYCLE, 1).with(Setting.DMA_LATENCY, 0);
    Counters counters = run(slow, Engine.FAST, SQUARE, new float[10 * 1024]);
    assertThat(counters.cycles()).isEqualTo(counters.dma().bytesIn() + counters.dma().bytesOut());
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheLanesInABranchCount(Engine engine) {
    // Load, compare and store in all; two instructions where x > 0; one elsewhere.
    UnaryKernel kernel = UnaryKernel.of(x -> x > 0 ? x * x + 1 : -x);
    float[] in = new float[101];
    Arrays.fill(in, 0, 30, 1);
    Counters.Array array = run(ChipConfig.DEFAULT, engine, kernel, in).array();
    assertThat(array.enabledLanes()).isEqualTo(3 * 101 + 2 * 30 + 71);
    assertThat(array.lanes()).isEqualTo(6 * 256);
  }

  /**
   * Java leaves a computed NaN's payload open, so the engines could otherwise count differently.
   */
  @Test
  void countersDoNotDependOnANansPayload() {
    float[] even = {Float.intBitsToFloat(0x7fc0_0000)};
    Counters expected = run(ChipConfig.DEFAULT, Engine.INTERPRETER, VecMath.SIN, even);
    for (int payload = 1; payload < 16; payload++) {
      float[] other = {Float.intBitsToFloat(0xffc0_0000 + payload)};
      assertThat(run(ChipConfig.DEFAULT, Engine.INTERPRETER, VecMath.SIN, other))
          .isEqualTo(expected);
    }
  }

  @Test
  void anEmptyRunDoesNothing() {
    Counters counters = run(ChipConfig.DEFAULT, Engine.FAST, VecMath.SIN, new float[0]);
    assertThat(counters.cycles()).isZero();
    assertThat(counters.laneUtilisation()).isZero();
  }

  @Test
  void halvesHaveTheHostsBitsInBothEngines() {
    short[] x = Arrays.copyOf(Inputs.allHalves(), 65_533);
    short[] y = new short[x.length];
    for (int i = 0; i < y.length; i++) y[i] = (short) (i * 77);
    short[] sines = new short[x.length];
    short[] maxima = new short[x.length];
    VecMath.SIN.applyF16(x, sines);
    VecMath.FMAX.applyF16(x, y, maxima);
    try (Device fast = Device.open();
        Device interpreter = Device.open(ChipConfig.DEFAULT, Engine.INTERPRETER)) {
      short[] a = new short[x.length];
      short[] b = new short[x.length];
      assertThat(fast.runF16(VecMath.SIN, x, a)).isEqualTo(interpreter.runF16(VecMath.SIN, x, b));
      assertSameHalves(sines, a, b);
      assertThat(fast.runF16(VecMath.FMAX, x, y, a))
          .isEqualTo(interpreter.runF16(VecMath.FMAX, x, y, b));
      assertSameHalves(maxima, a, b);
    }
  }

  private static void assertSameHalves(short[] expected, short[] a, short[] b) {
    for (int i = 0; i < expected.length; i++) {
      assertEquals(Float.float16ToFloat(expected[i]), Float.float16ToFloat(a[i]));
      assertEquals(Float.float16ToFloat(expected[i]), Float.float16ToFloat(b[i]));
    }
  }

  @Test
  void worksInPlaceOnNativeMemory() {
    float[] in = Inputs.mixed(5000, 1);
    try (Device device = Device.open();
        Arena arena = Arena.ofConfined()) {
      MemorySegment data = arena.allocateFrom(ValueLayout.JAVA_FLOAT, in);
      device.run(VecMath.ATAN, data, data);
      assertArrayEquals(Paths.java(VecMath.ATAN, in, in), data.toArray(ValueLayout.JAVA_FLOAT));
    }
  }

  @Test
  void aLongRunAgreesWithTheInterpreterAndNeedsNoMoreMemory() {
    float[] in = Inputs.mixed(100_001, 5);
    Paths.assertChipAgrees(VecMath.SIN, ChipConfig.DEFAULT, in, in);
    float[] large = Inputs.mixed(4_000_000, 6);
    try (Device device = Device.open()) {
      LongSupplier allocated = Host.allocationMeter();
      long before = allocated.getAsLong();
      device.run(VecMath.SIN, large, large);
      assertThat(allocated.getAsLong() - before).isLessThan(50_000);
    }
  }

  /** Training would allocate thousands of vectors before the JVM compiled the loop. */
  @Test
  void preparingForARunDoesNotCountAsOne() {
    UnaryKernel kernel = UnaryKernel.of(x -> x * x + 3);
    try (Device device = Device.open()) {
      device.prepare(kernel, 50_000);
      LongSupplier allocated = Host.allocationMeter();
      long before = allocated.getAsLong();
      device.prepare(kernel, 50_000);
      assertThat(allocated.getAsLong() - before).isLessThan(50_000);
    }
  }

  @Test
  void fewRegistersCostCyclesNotBits() {
    float[] in = Inputs.mixed(500, 2);
    ChipConfig tight = ChipConfig.DEFAULT.with(Setting.REGISTERS, 24);
    Paths.assertChipAgrees(VecMath.SIN, tight, in, in);
    assertThat(run(tight, Engine.FAST, VecMath.SIN, in).cycles())
        .isGreaterThan(run(ChipConfig.DEFAULT, Engine.FAST, VecMath.SIN, in).cycles());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          REGISTERS    | 3    | storage registers, and a PE has 3
          PREDICATES   | 1    | predicate registers, and a PE has 1
          INST_BYTES   | 512  | InstBuf holds 512; raise inst-bytes
          HOT_BYTES    | 16   | bytes, and HotBuf holds 16; raise hot-bytes
          """)
  void whatDoesNotFitIsRefusedBeforeAnythingIsWritten(Setting setting, int value, String reason) {
    float[] out = new float[10];
    try (Device device = Device.open(ChipConfig.DEFAULT.with(setting, value), Engine.FAST)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> device.run(VecMath.SIN, Inputs.mixed(10, 1), out))
          .withMessageContaining(reason);
    }
    assertThat(out).containsOnly(0);
  }

  @ParameterizedTest
  @EnumSource
  void aTrapNamesItsElementAndLeavesTheDeviceUsable(Engine engine) {
    float[] table = {1, 2, 3};
    UnaryKernel kernel = UnaryKernel.of(x -> table[(int) x]);
    try (Device device = Device.open(ChipConfig.DEFAULT, engine)) {
      for (int bad : new int[] {1500, 2000, 2002}) {
        float[] in = new float[2003];
        in[bad] = 3;
        assertThatIllegalArgumentException()
            .isThrownBy(() -> device.run(kernel, in, new float[2003]))
            .withMessageStartingWith("element " + bad + " ");
      }
      table[0] = 9;
      float[] data = new float[20];
      device.run(kernel, data, data);
      assertThat(data).containsOnly(9);
    }
  }

  @Test
  void misuseIsRefused() {
    Device device = Device.open();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> device.run(SQUARE, new float[2], new float[3]))
        .withMessageContaining("same length");
    device.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> device.run(SQUARE, new float[2], new float[2]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ChipConfig.DEFAULT.with(Setting.ROWS, 0))
        .withMessage("rows must be from 1 to 64, not 0");
  }

  private static Counters run(ChipConfig config, Engine engine, UnaryKernel kernel, float[] in) {
    try (Device device = Device.open(config, engine)) {
      return device.run(kernel, in, new float[in.length]);
    }
  }
}
