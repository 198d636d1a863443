package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The examples' inputs are small whole numbers or halves, so no order of adding rounds. */
class ExamplesTest {
  private static final int COUNT = 64 * 37 + 21;
  private final float[] x = new float[COUNT];

  ExamplesTest() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < COUNT; i++) x[i] = (float) random.nextInt(-8, 9) / 2;
  }

  @Test
  void huber() {
    check("huber", i -> Math.abs(x[i]) <= 1 ? x[i] * x[i] / 2 : Math.abs(x[i]) - 0.5);
  }

  @Test
  void sum() {
    check(
        "sum",
        i -> {
          double sum = 0;
          for (int j = i; i % 64 == 0 && j < Math.min(COUNT, i + 64); j++) sum += x[j];
          return sum;
        });
  }

  @Test
  void laplace() {
    check(
        "laplace",
        i ->
            beside(i, -8, i % 64 >= 8)
                + beside(i, 8, i % 64 < 56)
                + beside(i, -1, i % 8 > 0)
                + beside(i, 1, i % 8 < 7)
                - 4 * x[i]);
  }

  @Test
  void aGridNeedsRoomAndWholeParts() {
    ChipProgram sum = example("sum");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Engines.both(sum, ChipConfig.DEFAULT.with(Setting.ROWS, 7), x))
        .withMessageContaining("8x8 grid does not fit an array of 7x16");
    try (Device device = Device.open()) {
      MemorySegment part = MemorySegment.ofArray(new float[65]);
      Run run = device.start(sum, ElementType.F32).feed(List.of(part), part);
      assertThatIllegalArgumentException().isThrownBy(() -> run.feed(List.of(part), part));
    }
  }

  private float beside(int i, int offset, boolean inside) {
    return x[inside && i + offset < COUNT ? i + offset : i];
  }

  private void check(String name, IntToDoubleFunction formula) {
    float[] expected = new float[COUNT];
    for (int i = 0; i < COUNT; i++) expected[i] = (float) formula.applyAsDouble(i);
    ChipProgram program = example(name);
    ChipConfig small = ChipConfig.read(Path.of("examples/chip/small.cfg"));
    ChipConfig huge = ChipConfig.DEFAULT.with(Setting.ROWS, 64).with(Setting.COLUMNS, 64);
    for (ChipConfig config : List.of(ChipConfig.DEFAULT, small, huge)) {
      assertArrayEquals(expected, Engines.both(program, config, x).results());
    }
    try (Device device = Device.open()) {
      assertThat(device.start(program, ElementType.F32).prepare(0)).isEqualTo(Engine.FAST);
    }
  }

  private static ChipProgram example(String name) {
    return ChipProgram.read(Path.of("examples/chip", name + ".pasm"));
  }
}
