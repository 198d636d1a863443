package org.pudiannao.accuracy;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Inputs for two arguments: special values, dense grids around hard points, and seeded pairs. */
final class Pairs extends Domain {
  private static final int RANDOM_BATCHES = Math.ceilDiv(1_000_000_000, Batch.CAPACITY);
  private static final int GRID_ROWS = 512;

  /**
   * Where the quotient of the two changes octant, the sum of their squares changes binade or
   * overflows, and the power overflows, underflows or magnifies an error in the logarithm most.
   */
  private static final float[][] HARD = {
    {1, 1},
    {1, 2},
    {2, 1},
    {1, -1},
    {1, -2},
    {-2, -1},
    {1.4142135f, 1.4142135f},
    {1, 1.7320508f},
    {0x1.6a09e6p127f, 0x1.6a09e6p127f},
    {Float.MAX_VALUE, 0x1p116f},
    {0x1p-126f, 0x1p-126f},
    {0x1p-137f, 0x1p-137f},
    {0x1p-126f, 1},
    {2, 128},
    {2, -126},
    {2, -150},
    {1, 0x1p19f},
    {1.0625f, 1460},
    {1.0625f, -1440},
    {0.96875f, 2750},
    {0.96875f, -2790},
    {-1, 0x1p23f}
  };

  /** Small halves, every power of two, ∞ and NaN; each with its neighbours and both signs. */
  private static final int[] SPECIAL =
      DoubleStream.concat(
              IntStream.rangeClosed(0, 64).mapToDouble(n -> n / 2.0),
              IntStream.rangeClosed(-149, 128).mapToDouble(n -> Math.scalb(1.0, n)))
          .mapToInt(value -> floatToRawIntBits((float) value))
          .flatMap(bits -> IntStream.of(bits - 1, bits, bits + 1))
          .flatMap(bits -> IntStream.of(bits, bits ^ Integer.MIN_VALUE))
          .distinct()
          .toArray();

  private final int stride;
  private final long seed;

  Pairs(int stride, long seed) {
    this.stride = stride;
    this.seed = seed;
  }

  /** The special values are always all there. */
  @Override
  int batches() {
    return SPECIAL.length + Math.ceilDiv(HARD.length * GRID_ROWS + RANDOM_BATCHES, stride);
  }

  @Override
  void fill(int index, Batch batch) {
    int row = (index - SPECIAL.length) * stride;
    if (index < SPECIAL.length) {
      for (int bits : SPECIAL) batch.add(intBitsToFloat(SPECIAL[index]), intBitsToFloat(bits));
    } else if (row < HARD.length * GRID_ROWS) {
      float[] centre = HARD[row % HARD.length];
      float x = step(centre[0], row / HARD.length - GRID_ROWS / 2);
      for (int i = 0; i < Batch.CAPACITY; i++) {
        batch.add(x, step(centre[1], i - Batch.CAPACITY / 2));
      }
    } else {
      SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + row);
      int kind = random.nextInt(8);
      for (int i = 0; i < Batch.CAPACITY; i++) addRandom(kind, random.nextLong(), batch);
    }
  }

  private static void addRandom(int kind, long bits, Batch batch) {
    float anyX = intBitsToFloat((int) bits);
    float anyY = intBitsToFloat((int) (bits >> 32));
    float unitX = (int) bits * 0x1p-31f;
    float unitY = (int) (bits >> 32) * 0x1p-31f;
    switch (kind) {
      case 0 -> batch.add(anyX, anyY);
      case 1 -> batch.add(10 * unitX, 10 * unitY);
      case 2 -> batch.add(anyX, anyX * 2 * unitY);
      case 3 -> batch.add(anyX, step(anyX, (int) (bits >> 36)));
      case 4 -> batch.add(20 * unitX, (int) (40 * unitY));
      case 5 -> addPower(Math.abs(anyX), unitY, batch);
      case 6 -> addPower(1 + unitX / 2, unitY, batch);
      default -> addPower(step(1, (int) bits >> (11 + (bits & 15))), unitY, batch);
    }
  }

  /** An exponent that spreads the powers of x over all floats, and a little beyond. */
  private static void addPower(float x, float unit, Batch batch) {
    float roughLog2 = (floatToRawIntBits(x) - floatToRawIntBits(1f)) * 0x1p-23f;
    batch.add(x, 210 * unit / roughLog2);
  }

  private static float step(float from, int floats) {
    return intBitsToFloat(floatToRawIntBits(from) + floats);
  }
}
