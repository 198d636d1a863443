package org.pudiannao.systolic;

import java.util.Random;

/** Seeded designs and layers, in awkward sizes. */
final class Cases {
  private Cases() {}

  static Accelerator design(Random random) {
    return new Accelerator(
        random.nextInt(1, 10),
        random.nextInt(1, random.nextBoolean() ? 6 : 36),
        pick(random, Dataflow.values()),
        pick(random, Schedule.values()),
        pick(random, DataType.INT8, DataType.F16, DataType.BF16, DataType.F32),
        new Memory(bytes(random), bytes(random), bytes(random), random.nextDouble(0.5, 40)));
  }

  static Layer layer(Random random) {
    int groups = random.nextInt(3) == 0 ? random.nextInt(2, 4) : 1;
    if (random.nextBoolean()) {
      return new Gemm(
          "gemm", random.nextInt(1, 25), random.nextInt(1, 40), random.nextInt(1, 25), groups);
    }
    int channels = groups * random.nextInt(1, 4);
    int filters = groups * random.nextInt(1, 8);
    return new Conv(
        "conv", random.nextInt(1, 3), channels, filters, groups, window(random), window(random));
  }

  static Window window(Random random) {
    int filter = random.nextInt(1, 5);
    int dilation = random.nextInt(1, 4);
    if (random.nextInt(3) == 0) return Window.same(random.nextInt(1, 9), filter, 1, dilation);
    int before = random.nextInt(3);
    int after = random.nextInt(3);
    int input = Math.max(1, (filter - 1) * dilation + 1 - before - after) + random.nextInt(8);
    return new Window(input, filter, random.nextInt(1, 5), before, after, dilation);
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static long bytes(Random random) {
    return random.nextInt(1, 2 << random.nextInt(13));
  }
}
