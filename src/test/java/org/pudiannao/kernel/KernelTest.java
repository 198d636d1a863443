package org.pudiannao.kernel;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.host.Host;
import org.pudiannao.vecmath.VecMath;

class KernelTest {
  private static final BinaryKernel DIFFERENCE = BinaryKernel.of((x, y) -> x - y);

  @BeforeAll
  static void useTheVectorTier() {
    assertThat(DIFFERENCE.warmUp() && VecMath.SIN.warmUp()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aWarmCallAllocatesNothingPerElement(BuiltIn function) {
    assertThat(function.kernel().warmUp()).isTrue();
    float[] in = Inputs.mixed(1 << 18, 1);
    float[] out = new float[in.length];
    LongSupplier allocated = Host.allocationMeter();
    long before = allocated.getAsLong();
    if (function.kernel() instanceof UnaryKernel kernel) kernel.apply(in, out);
    else ((BinaryKernel) function.kernel()).apply(in, in, out);
    assertThat(allocated.getAsLong() - before).isLessThan(in.length / 8);
  }

  /** Such calls end in the loop that takes what whole turns of an interleaved one leave. */
  @ParameterizedTest
  @EnumSource
  void aWarmCallOfAFewVectorsAllocatesNothing(BuiltIn function) {
    assertThat(function.kernel().warmUp()).isTrue();
    float[] in = function.typicalInputs(5 * Host.lanes(), new SplittableRandom(1));
    float[] out = new float[in.length];
    LongSupplier allocated = Host.allocationMeter();
    long before = allocated.getAsLong();
    for (int call = 0; call < 1000; call++) {
      if (function.kernel() instanceof UnaryKernel kernel) kernel.apply(in, out);
      else ((BinaryKernel) function.kernel()).apply(in, in, out);
    }
    assertThat(allocated.getAsLong() - before).isLessThan(32_000);
  }

  @Test
  void aRangeLeavesTheRestAlone() {
    float[] x = Inputs.mixed(100, 1);
    float[] y = Inputs.mixed(100, 2);
    float[] out = new float[100];
    float[] expected = new float[100];
    for (int i = 0; i < 61; i++) expected[30 + i] = x[3 + i] - y[7 + i];
    DIFFERENCE.apply(x, 3, y, 7, out, 30, 61);
    assertArrayEquals(expected, out);

    Arrays.fill(out, 0);
    DIFFERENCE.apply(
        MemorySegment.ofArray(x),
        3,
        MemorySegment.ofArray(y),
        7,
        MemorySegment.ofArray(out),
        30,
        61);
    assertArrayEquals(expected, out);
  }

  @Test
  void segmentsMayBeUnalignedAndWorkedInPlace() {
    float[] in = Inputs.mixed(2500, 3);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment data = arena.allocate(in.length * 4L + 1).asSlice(1);
      MemorySegment.copy(in, 0, data, JAVA_FLOAT_UNALIGNED, 0, in.length);
      VecMath.SIN.apply(data.asReadOnly(), data);
      assertArrayEquals(Paths.java(VecMath.SIN, in, in), data.toArray(JAVA_FLOAT_UNALIGNED));
    }
  }

  @Test
  void badArgumentsAreRefusedBeforeAnythingIsWritten() {
    float[] data = new float[40];
    Arrays.fill(data, 1);
    MemorySegment segment = MemorySegment.ofArray(data);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.sin(new float[41], data))
        .withMessageContaining("41 elements and the output 40");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.fmax(new float[40], new float[39], data))
        .withMessageContaining("40 and 39");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.SIN.applyF16(new short[2], new short[3]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.SIN.apply(data, 0, data, 1, 30))
        .withMessageContaining("overlaps");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.SIN.apply(segment, 1, segment, 0, 30))
        .withMessageContaining("overlaps");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.SIN.apply(segment.asSlice(1), segment.asSlice(1)))
        .withMessageContaining("no whole number");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VecMath.SIN.apply(segment, segment.asReadOnly()))
        .withMessageContaining("read-only");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> VecMath.SIN.apply(new float[20], 0, data, 0, 21));
    assertThat(segment.toArray(JAVA_FLOAT)).containsOnly(1);
  }

  @Test
  void throwsWhereTheJavaLoopWould() {
    float[] table = {10, 20, 30};
    UnaryKernel kernel = UnaryKernel.of(x -> table[(int) x] + table[2 / ((int) x - 1) + 2]);
    assertThat(kernel.warmUp()).isTrue();
    float[] data = new float[64];
    data[37] = 3;
    assertThatExceptionOfType(ArrayIndexOutOfBoundsException.class)
        .isThrownBy(() -> kernel.apply(data, data));
    assertThat(Arrays.copyOf(data, 37)).containsOnly(20);
    assertThat(Arrays.copyOfRange(data, 38, 64)).containsOnly(0);

    Arrays.fill(data, 1);
    assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> kernel.apply(data, data));
  }

  @Test
  void aChangedTableIsNeverStale() {
    float[] table = {1, 2};
    UnaryKernel kernel = UnaryKernel.of(x -> table[x < 0 ? 0 : 1]);
    float[] zeros = new float[64];
    kernel.warmUp();
    table[1] = 5;
    assertThat(Paths.host(kernel, zeros, zeros)).containsOnly(5);
    assertThat(kernel.warmUp()).isTrue();
    assertThat(Paths.host(kernel, zeros, zeros)).containsOnly(5);
  }

  static final class Early {
    static final UnaryKernel KERNEL = UnaryKernel.of(x -> x + Early.LATE);
    static final boolean WARM = KERNEL.warmUp();
    static final float LATE = Float.parseFloat("3");

    private Early() {}
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aKernelMayBeMadeAndWarmedWhileItsClassInitialises() {
    assertThat(Early.WARM).isTrue();
    assertThat(Paths.host(Early.KERNEL, new float[64], new float[64])).containsOnly(3);
  }

  @Test
  void threadsShareAKernelWhileItChangesTier() {
    UnaryKernel kernel = UnaryKernel.of(x -> x > 2 ? VecMath.tanh(x) + 1 : x);
    float[] in = Inputs.mixed(5000, 4);
    float[] expected = Paths.java(kernel, in, in);
    IntStream.range(0, 400)
        .parallel()
        .forEach(
            call -> {
              if (call % 100 == 50) kernel.warmUp();
              assertArrayEquals(expected, Paths.host(kernel, in, in));
            });
  }
}
