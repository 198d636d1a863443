package org.pudiannao.mlu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.numeric.Format.F16;
import static org.pudiannao.numeric.Format.F32;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.jit.RowLoop;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.numeric.Format;

class RoundingTest {
  private static final Design MIXED = new Design(16, 16, F16, F32);
  private static final Design HALF = new Design(16, 16, F16, F16);
  private static final Design FULL = new Design(16, 16, F32, F32);

  @Test
  void eachAdderOfTheTreeRoundsToEven() {
    float[] ones = {1, 1, 1, 1};
    assertThat(sum(MIXED, Route.DOT, ones, 2048, 1, 1, 0)).isEqualTo(2048);
    assertThat(sum(MIXED, Route.DOT, ones, 2048, 0, 1, 1)).isEqualTo(2050);
    assertThat(sum(MIXED, Route.DOT, ones, 2050, 1, 0, 0)).isEqualTo(2052);
    assertThat(sum(FULL, Route.DOT, ones, 2048, 1, 0, 0)).isEqualTo(2049);
  }

  @Test
  void accHasThePrecisionOfTheWideStages() {
    float[] ones = new float[17];
    Arrays.fill(ones, 1);
    float[] values = new float[17];
    values[0] = 2048;
    values[16] = 1;
    assertThat(sum(MIXED, Route.DOT, ones, values)).isEqualTo(2049);
    assertThat(sum(HALF, Route.DOT, ones, values)).isEqualTo(2048);
  }

  @Test
  void theAdderRoundsBeforeTheMultiplier() {
    assertThat(sum(MIXED, Route.DISTANCE, new float[] {1}, 0x1p-12f)).isEqualTo(1);
  }

  @Test
  void productsGoSubnormalAndOverflow() {
    float[] tiny = {0x1p-12f};
    assertThat(sum(MIXED, Route.DOT, tiny, 0x1.8p-12f)).isEqualTo(0x1p-23f);
    assertThat(sum(MIXED, Route.DOT, tiny, 0x1p-13f)).isZero();
    assertThat(sum(MIXED, Route.DISTANCE, new float[] {256}, 0)).isInfinite();
    assertThat(sum(MIXED, Route.DOT, new float[] {256, 256}, 256, -256)).isNaN();
    assertThat(sum(FULL, Route.DISTANCE, new float[] {256}, 0)).isEqualTo(65536);
  }

  @ParameterizedTest
  @EnumSource(names = {"DISTANCE", "DOT", "COUNT_EQUAL", "COUNT_LESS", "COUNT_BOTH"})
  void theVectorLoopGivesTheSameBitsOrDeclines(Route route) {
    SplittableRandom random = new SplittableRandom(1);
    for (Design design : List.of(MIXED, HALF, FULL, new Design(16, 2, F16, F32))) {
      RowLoop loop = VectorTier.of(route, design).emit();
      VectorPipeline vectors = new VectorPipeline(design);
      int taken = 0;
      for (int trial = 0; trial < 48; trial++) {
        Shape shape = new Shape(random.nextInt(1, 4), random.nextInt(1, 20), random.nextInt(1, 40));
        int exponent = trial / 2 - 14;
        Format entry = design.entry(route);
        Tile tile =
            new Tile(
                values(random, shape.rows() * shape.depth(), exponent, entry),
                values(random, shape.depth() * shape.columns(), exponent, entry),
                values(random, shape.rows() * shape.columns(), exponent - 4, design.wide()));
        if (agree(design, route, shape, tile, vectors, loop)) taken++;
      }
      assertThat(taken).isGreaterThan(32);
    }
  }

  /** Every pair of halves through the Adder, the Multiplier, and an adder of the tree. */
  @Tag("exhaustive")
  @ParameterizedTest
  @EnumSource(names = {"DISTANCE", "DOT"})
  void allPairsAgree(Route route) {
    Design design = new Design(16, 2, F16, F32);
    RowLoop loop = VectorTier.of(route, design).emit();
    float limit = route == Route.DOT ? 16000 : 90;
    int n = Float.floatToFloat16(limit) * 2;
    float[] all = new float[n];
    for (int i = 0; i < n; i++) all[i] = Float.float16ToFloat((short) (i / 2 | i << 15));
    IntStream.range(0, n / 2)
        .parallel()
        .forEach(
            i -> {
              float value = all[2 * i];
              VectorPipeline vectors = new VectorPipeline(design);
              int fitting = Math.min(n, 2 * Float.floatToFloat16(Math.min(limit, 16000 / value)));
              Tile lane = new Tile(new float[] {value}, all, new float[fitting]);
              assertThat(agree(design, route, new Shape(1, fitting, 1), lane, vectors, loop))
                  .isTrue();
              float[] pairs = Arrays.copyOf(all, 2 * n);
              Arrays.fill(pairs, n, 2 * n, value);
              float neutral = route == Route.DOT ? 1 : 0;
              Tile tree = new Tile(new float[] {neutral, neutral}, pairs, new float[n]);
              assertThat(agree(design, route, new Shape(1, n, 2), tree, vectors, loop)).isTrue();
            });
  }

  private static boolean agree(
      Design design, Route route, Shape shape, Tile tile, VectorPipeline vectors, RowLoop loop) {
    Tile specified = new Tile(tile.hot(), tile.cold(), tile.sums().clone());
    float[] before = tile.sums().clone();
    new Pipeline(design).sum(route, shape, specified);
    boolean taken = vectors.sum(loop, route, shape, tile);
    assertThat(Arrays.mismatch(tile.sums(), taken ? specified.sums() : before)).isEqualTo(-1);
    return taken;
  }

  /** Some have few bits, so that ties, equal values and zeros of both signs are common. */
  private static float[] values(SplittableRandom random, int count, int exponent, Format format) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      double value = random.nextBoolean() ? random.nextGaussian() : random.nextInt(5) * -0.5;
      int shift = random.nextInt(3) == 0 ? random.nextInt(14) : 0;
      values[i] = Design.round(format, (float) Math.scalb(value, exponent - shift));
    }
    return values;
  }

  private static float sum(Design design, Route route, float[] hot, float... cold) {
    Tile tile = new Tile(hot, cold, new float[1]);
    new Pipeline(design).sum(route, new Shape(1, 1, hot.length), tile);
    return tile.sums()[0];
  }
}
