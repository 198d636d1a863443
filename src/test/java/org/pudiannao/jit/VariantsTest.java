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
import org.pudiannao.graph.Node;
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

  @Test
  void thePartsOfARareConditionAreTakenOutToo() {
    assertThat(Speculation.of(VecMath.POW.lifted().graph()).orElseThrow().nodes())
        .noneMatch(Node::isSelect);
  }

  /** In each vector of a turn, and in the loop that takes what whole turns leave. */
  @ParameterizedTest
  @ValueSource(ints = {0, 47, 48, 70, 95, 96, 127})
  void interleavedVectorsStopAtTheOneThatFaults(int place) {
    Graph quick = Speculation.of(VecMath.EXP.lifted().graph()).orElseThrow();
    assertThat(Interleaving.ways(quick, Layout.of(quick, Role.QUICK, 180), 180, 16)).isEqualTo(3);
    float[] x = everyday(135);
    x[place] = 200;
    int before = place / 16 * 16;
    float[] expected = x.clone();
    for (int i = 3; i < before + 3; i++) expected[i] = VecMath.exp(x[i - 3]);
    float[] out = x.clone();
    VectorLoop loop = new VectorLoop(VecMath.EXP.lifted().graph(), 16).quickPart().orElseThrow();
    assertThat(VectorLoop.done(loop.run(x, 0, x, 0, out, 3, 132))).isEqualTo(before);
    assertArrayEquals(expected, out);
  }

  /** Before, at and after the places where the variants change over. */
  @ParameterizedTest
  @ValueSource(ints = {0, 7, 8, 1103, 1104, 1111, 1112, 4095, 4096, 5199})
  void oneRareElementChangesNoOther(int place) {
    float[] x = everyday(5200);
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
