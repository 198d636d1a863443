package org.pudiannao.kernel;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.numeric.Format;
import org.pudiannao.vecmath.VecMath;

class MemoryTest {
  private static final BinaryKernel KERNEL = BinaryKernel.of((x, y) -> x < y ? x * 3 - y : x + 1);

  /** Each makes room for that many floats. */
  private static final List<IntFunction<MemorySegment>> KINDS =
      List.of(
          count -> Arena.ofAuto().allocate(4L * count + 1).asSlice(1),
          count -> MemorySegment.ofArray(new float[count + 3]).asSlice(12),
          count -> MemorySegment.ofArray(new float[count + 1]).asSlice(2, 4L * count),
          count -> MemorySegment.ofArray(new byte[4 * count]));

  @BeforeAll
  static void useEveryVectorLoop() {
    useOnNativeMemory(KERNEL);
  }

  private static void useOnNativeMemory(BinaryKernel kernel) {
    MemorySegment few = Arena.ofAuto().allocate(8);
    kernel.applyBf16(few, few, few);
    kernel.apply(few, few, few);
    assertThat(kernel.warmUp()).isTrue();
    assertThat(kernel.tiers().loopFor(true, 1000, 0, few)).isNotNull();
  }

  private static MemorySegment filled(IntFunction<MemorySegment> kind, float[] values) {
    return kind.apply(values.length).copyFrom(MemorySegment.ofArray(values));
  }

  @Test
  void everyMixOfSegmentsAtAwkwardLengths() {
    for (int count : new int[] {0, 1, 7, 13, 31, 1025, Pass.CHUNK + 21}) {
      float[] x = Inputs.mixed(count, 1);
      float[] y = Inputs.mixed(count, 2);
      float[] expected = Paths.java(KERNEL, x, y);
      assertArrayEquals(expected, Paths.host(KERNEL, x, y));
      for (IntFunction<MemorySegment> in : KINDS) {
        for (IntFunction<MemorySegment> kind : KINDS) {
          MemorySegment out = filled(kind, y);
          KERNEL.apply(filled(in, x).asReadOnly(), filled(in, y), out);
          assertArrayEquals(expected, out.toArray(JAVA_FLOAT_UNALIGNED));
          KERNEL.apply(filled(in, x), out.copyFrom(MemorySegment.ofArray(y)), out);
          assertArrayEquals(expected, out.toArray(JAVA_FLOAT_UNALIGNED));
        }
      }
    }
  }

  @Test
  void aLoopWithRareArmsSettlesOnNativeMemory() {
    Graph graph = VecMath.SIN.lifted().graph();
    assertThat(VectorLoop.overNative(graph, Host.lanes()).train()).isTrue();
  }

  @Test
  void halvesInRangesOfArraysAndSegments() {
    short[] x = Inputs.allHalves();
    int count = x.length - 5;
    for (Format format : List.of(Format.F16, Format.BF16)) {
      short[] expected = new short[x.length];
      for (int i = 0; i < count; i++) {
        expected[2 + i] = format.narrow(KERNEL.apply(format.widen(x[i]), format.widen(x[3 + i])));
      }
      short[] out = new short[x.length];
      MemorySegment in = Arena.ofAuto().allocateFrom(JAVA_SHORT, x);
      MemorySegment offHeap = Arena.ofAuto().allocate(JAVA_SHORT, x.length);
      if (format == Format.F16) {
        KERNEL.applyF16(x, 0, x, 3, out, 2, count);
        KERNEL.applyF16(in, 0, MemorySegment.ofArray(x), 3, offHeap, 2, count);
      } else {
        KERNEL.applyBf16(x, 0, x, 3, out, 2, count);
        KERNEL.applyBf16(in, 0, MemorySegment.ofArray(x), 3, offHeap, 2, count);
      }
      assertArrayEquals(widened(format, expected), widened(format, out));
      assertArrayEquals(widened(format, expected), widened(format, offHeap.toArray(JAVA_SHORT)));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> KERNEL.applyF16(x, 0, x, 1, x, 0, 9));
  }

  private static float[] widened(Format format, short[] halves) {
    float[] floats = new float[halves.length];
    format.widen(halves, 0, floats, 0, halves.length);
    return floats;
  }

  @Test
  void aMappedFileBeyondTwoGibibytes(@TempDir Path folder) throws IOException {
    long at = (1L << 29) - 50_000;
    try (Arena arena = Arena.ofConfined();
        FileChannel file = FileChannel.open(folder.resolve("sparse"), CREATE, READ, WRITE)) {
      MemorySegment data = file.map(FileChannel.MapMode.READ_WRITE, 0, 3L << 30, arena);
      LongSupplier allocated = Host.allocationMeter();
      long before = allocated.getAsLong();
      KERNEL.apply(data, at, data, at, data, at, 100_000);
      assertThat(allocated.getAsLong() - before).as("bytes of vectors").isLessThan(100_000);
      float[] around = data.asSlice(4 * (at - 1), 4 * 100_002).toArray(JAVA_FLOAT);
      assertThat(around).startsWith(0, 1).endsWith(1, 0);
      assertThat(Arrays.copyOfRange(around, 1, 100_001)).containsOnly(1);
    }
  }

  @Test
  @Tag("exhaustive")
  void moreElementsThanAnIntCounts() {
    long count = (1L << 31) + 77;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment data = arena.allocate(JAVA_SHORT, count);
      KERNEL.applyF16(data, data, data);
      assertThat(data.getAtIndex(JAVA_SHORT, 0)).isEqualTo(Float.floatToFloat16(1));
      assertThat(data.asSlice(2).mismatch(data)).isEqualTo(data.byteSize() - 2);
    }
  }

  @Test
  void closedAndForeignSegmentsThrowAsFfmDoes() {
    for (int count : new int[] {0, 100}) {
      MemorySegment out = Arena.ofAuto().allocate(JAVA_FLOAT, count);
      MemorySegment in;
      try (Arena arena = Arena.ofConfined()) {
        in = arena.allocate(JAVA_FLOAT, count);
        Runnable call = () -> KERNEL.apply(out, in, out);
        assertThat(
                CompletableFuture.runAsync(call, work -> new Thread(work).start())
                    .handle((_, e) -> e)
                    .join())
            .hasCauseInstanceOf(WrongThreadException.class);
      }
      assertThatIllegalStateException().isThrownBy(() -> KERNEL.apply(out, in, out));
      assertArrayEquals(new float[count], out.toArray(JAVA_FLOAT));
    }
  }

  @Test
  void whatPrecedesAnElementThatThrowsIsWritten() {
    BinaryKernel kernel = BinaryKernel.of((x, _) -> 6 / ((int) x + 2) & 3);
    useOnNativeMemory(kernel);
    float[] in = new float[3000];
    in[1500] = -2;
    float[] expected = in.clone();
    Arrays.fill(expected, 0, 1500, 3);
    for (IntFunction<MemorySegment> kind : KINDS) {
      MemorySegment data = filled(kind, in);
      assertThatExceptionOfType(ArithmeticException.class)
          .isThrownBy(() -> kernel.apply(data, data, data));
      assertArrayEquals(expected, data.toArray(JAVA_FLOAT_UNALIGNED));
    }
    short[] halves = new short[in.length];
    Format.BF16.narrow(in, halves, in.length);
    assertThatExceptionOfType(ArithmeticException.class)
        .isThrownBy(() -> kernel.applyBf16(halves, halves, halves));
    assertArrayEquals(expected, widened(Format.BF16, halves));
  }
}
