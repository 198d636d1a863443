package org.pudiannao.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pudiannao.Paths;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.graph.Graph;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

class VariantsTest {
  private static final float[] TABLE = {3, 1, 4, 1, 5};

  @Test
  void theQuickVariantLacksTheRareArms() {
    Graph sine = VecMath.SIN.lifted().graph();
    assertThat(Speculation.of(sine).orElseThrow().nodes()).hasSizeLessThan(sine.nodes().size() / 2);
    assertThat(Speculation.of(VecMath.TANH.lifted().graph())).isEmpty();
  }

  /** Before, at and after the places where the variants change over. */
  @ParameterizedTest
  @ValueSource(ints = {0, 7, 8, 1023, 1024, 1375, 1376, 1383, 2399})
  void oneRareElementChangesNoOther(int place) {
    float[] x = everyday(2400);
    x[place] = -1e30f;
    float[] expected = Paths.java(VecMath.SIN, x, x);
    Paths.assertChipAgrees(VecMath.SIN, ChipConfig.DEFAULT, x, x);
    long outcome = new VectorLoop(VecMath.SIN.lifted().graph(), 8).run(x, 0, x, 0, x, 0, x.length);
    assertThat(VectorLoop.done(outcome)).isEqualTo(x.length);
    assertArrayEquals(expected, x);
  }

  @Test
  void aTrueFaultStillStopsTheLoop() {
    UnaryKernel kernel = UnaryKernel.of(x -> VecMath.exp(x) + TABLE[(int) (x / 4)]);
    float[] x = everyday(3000);
    x[10] = Float.NaN;
    x[2005] = 20;
    long outcome = new VectorLoop(kernel.lifted().graph(), 8).run(x, 0, x, 0, x, 0, x.length);
    assertThat(VectorLoop.done(outcome)).isEqualTo(2000);
    assertThat(x[2005]).isEqualTo(20);
  }

  private static float[] everyday(int count) {
    SplittableRandom random = new SplittableRandom(1);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) values[i] = random.nextFloat(0, 10);
    return values;
  }
}
