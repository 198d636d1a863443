package org.pudiannao.kernel;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.vecmath.VecMath;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParallelTest {
  private static final float[] IN = Inputs.mixed(7 * Pass.CHUNK + 3, 1);
  private static final float[] EXPECTED = Paths.java(VecMath.TANH, IN, IN);

  private static float[] on(Executor executor) {
    return Paths.host(VecMath.TANH.parallel(executor), IN, IN);
  }

  @Test
  void anyExecutorWillDo() throws Exception {
    try (ExecutorService one = Executors.newSingleThreadExecutor();
        ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor()) {
      assertArrayEquals(EXPECTED, on(one));
      assertThat(virtual.submit(VecMath.TANH::warmUp).get()).isTrue();
      assertArrayEquals(EXPECTED, on(virtual));
      assertArrayEquals(EXPECTED, one.submit(() -> on(one)).get());
    }
    assertArrayEquals(EXPECTED, on(Runnable::run));
    assertArrayEquals(EXPECTED, on(_ -> {}));
    assertArrayEquals(
        EXPECTED,
        on(
            _ -> {
              throw new RejectedExecutionException();
            }));
  }

  @Test
  void aConfinedSegmentStaysWithItsThread() {
    try (Arena arena = Arena.ofConfined();
        ExecutorService pool = Executors.newCachedThreadPool()) {
      MemorySegment data = arena.allocateFrom(JAVA_FLOAT, IN);
      VecMath.TANH.parallel(pool).apply(data, data);
      assertArrayEquals(EXPECTED, data.toArray(JAVA_FLOAT));
    }
  }

  @Test
  void theEarliestElementsExceptionIsThrownAndAnInterruptKept() {
    float[] table = {1};
    float[] in = new float[IN.length];
    in[3 * Pass.CHUNK - 1] = 5;
    in[3 * Pass.CHUNK] = 6;
    UnaryKernel kernel = UnaryKernel.of(x -> table[(int) x]);
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> kernel.parallel(work -> new Thread(work).start()).apply(in, in))
        .hasMessageContaining("Index 5");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(in[3 * Pass.CHUNK - 2]).isOne();
  }
}
