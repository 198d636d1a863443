package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pudiannao.chip.ElementType.F16;
import static org.pudiannao.chip.ElementType.F32;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

class StreamTest {
  private static final UnaryKernel STEP = UnaryKernel.of(x -> 2 * x + 1);

  private final Device device = Device.open();
  private final DeviceStream stream = device.newStream();
  private final DeviceMemory data = device.allocate(F32, 3);

  @AfterEach
  void close() {
    device.close();
  }

  @Test
  void workRunsInOrderWhileTheHostGoesOn() {
    float[] in = {0, 1, 2};
    CompletableFuture<float[]> results;
    // Holding the chip keeps the tasks from starting.
    synchronized (device) {
      var _ = stream.upload(in, data);
      in[0] = 99;
      for (int i = 0; i < 3; i++) {
        var _ = stream.launch(Task.of(STEP, data, data));
      }
      results = stream.fetch(data, new float[3]);
      assertThat(results).isNotDone();
    }
    assertThat(results.join()).containsExactly(7, 15, 23);
  }

  @Test
  void aFailedTaskReportsItsCauseAndSpoilsOnlyItsOutput() {
    float[] table = {1, 2, 3};
    UnaryKernel looking = UnaryKernel.of(x -> table[(int) x - 1]);
    DeviceMemory out = device.allocate(F32, 3);
    var _ = stream.upload(new float[] {1, 0, 2}, data);
    CompletableFuture<Counters> failed = stream.launch(Task.of(looking, data, out));
    assertThatThrownBy(failed::join).cause().hasMessageStartingWith("element 1 ");
    assertThatThrownBy(stream.fetch(out, new float[3])::join).hasMessageContaining("element 1 ");
    assertThatThrownBy(stream::synchronize).cause().hasMessageStartingWith("element 1 ");

    assertThat(stream.launch(Task.of(STEP, data, out)).join().elements()).isEqualTo(3);
    assertThat(stream.fetch(out, new float[3]).join()).containsExactly(3, 1, 5);
    stream.synchronize();
  }

  @Test
  void halvesAndTwoInputs() {
    DeviceMemory x = stream.upload(new short[] {0x3c00, 0x4200}, device.allocate(F16, 2)).join();
    DeviceMemory y = stream.upload(new short[] {0x4000, 0x4000}, device.allocate(F16, 2)).join();
    var _ = stream.launch(Task.of(VecMath.FMAX, x, y, y));
    assertThat(stream.fetch(y, new short[2]).join()).containsExactly(0x4000, 0x4200);
  }

  @Test
  void devicesShareNothing() {
    try (Device other = Device.open()) {
      DeviceStream theirs = other.newStream();
      DeviceMemory own = other.allocate(F32, 3);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> theirs.launch(Task.of(STEP, data, own)));
      synchronized (device) {
        assertThat(theirs.launch(Task.of(STEP, own, own)).join().elements()).isEqualTo(3);
      }
    }
    assertThat(stream.fetch(data, new float[3]).join()).containsOnly(0);
  }

  @Test
  void closingFinishesWhatWasQueuedAndRefusesMore() {
    var _ = stream.launch(Task.of(STEP, data, data));
    CompletableFuture<float[]> results = stream.fetch(data, new float[3]);
    device.close();
    assertThat(results.getNow(null)).containsOnly(1);
    assertThatIllegalStateException().isThrownBy(() -> stream.fetch(data, new float[3]));
    assertThatIllegalStateException().isThrownBy(device::newStream);
  }

  @Test
  void mismatchesAreRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> stream.upload(new float[4], data));
    assertThatIllegalArgumentException().isThrownBy(() -> stream.upload(new short[6], data));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Task.of(STEP, data, device.allocate(F32, 4)));
  }
}
