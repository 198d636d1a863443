package org.pudiannao.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Op;
import org.pudiannao.isa.Board;
import org.pudiannao.isa.Decoder;
import org.pudiannao.isa.Program;
import org.pudiannao.kernel.FloatUnaryOperator;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

class LayoutTest {
  @Test
  void aCheapArmIsNotWorthAJump() {
    assertThat(steps(x -> x > 0 ? x * x + 1 : -x)).noneMatch(step -> step instanceof Step.Block);
  }

  @Test
  void aCheapArmIsSkippedWhileItIsRare() {
    FloatUnaryOperator function = x -> x > 1e6f ? ((x * x + 1) * x + 2) * x : -x;
    assertThat(steps(function)).anyMatch(step -> step instanceof Step.Block);
    assertThat(steps(function, Role.DETOUR)).noneMatch(step -> step instanceof Step.Block);
  }

  @Test
  void aCostlyArmIsSkipped() {
    assertSkipsEveryFma(steps(x -> x > 0 ? costly(x) : -x));
    assertSkipsEveryFma(steps(x -> x > 0 || x < -9 ? x : costly(x)));
  }

  @Test
  void aCostlyConditionIsSkipped() {
    assertSkipsEveryFma(steps(x -> x > 0 && costly(x) > 5 ? costly(x) : x * x));
  }

  @Test
  void theChipSkipsWhatTheHostDoes() {
    try (Device device = Device.open()) {
      Program program =
          device.start(ChipProgram.of(VecMath.SIN), ElementType.F32).compilation().program();
      Graph decoded = Decoder.decode(program, new Board(0), false).last();
      for (Graph graph : List.of(VecMath.SIN.lifted().graph(), decoded)) {
        List<Step> steps = Layout.of(graph, Role.ONLY, 1000).getFirst().steps();
        assertThat(steps).filteredOn(step -> step instanceof Step.Block).hasSize(1);
        assertThat(steps).hasSizeLessThan(40);
      }
    }
  }

  private static void assertSkipsEveryFma(List<Step> steps) {
    assertThat(steps)
        .anyMatch(step -> step instanceof Step.Block)
        .noneMatch(step -> step instanceof Step.Compute compute && compute.node().is(Op.FMA));
  }

  private static List<Step> steps(FloatUnaryOperator function) {
    return steps(function, Role.ONLY);
  }

  private static List<Step> steps(FloatUnaryOperator function, Role role) {
    return Layout.of(UnaryKernel.of(function).lifted().graph(), role, 1000).getFirst().steps();
  }

  private static float costly(float x) {
    float sum = x;
    for (int i = 0; i < 40; i++) sum = Math.fma(sum, x, i);
    return sum;
  }
}
