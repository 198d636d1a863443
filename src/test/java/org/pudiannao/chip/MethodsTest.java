package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.Inputs;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.UnaryKernel;

class MethodsTest {
  private static final ChipConfig CHIP = ChipConfig.DEFAULT;

  @ParameterizedTest
  @EnumSource
  void everyFunctionGivesJavasBitsInEveryForm(BuiltIn function) {
    Engines.assertOtherFormsAgree(
        function.kernel(), CHIP, Inputs.mixed(301, 1), Inputs.mixed(301, 2));
  }

  @ParameterizedTest
  @EnumSource
  void everyScheduleIsWithin15PercentOfItsBound(BuiltIn function) {
    try (Device device = Device.open()) {
      Run run = device.start(ChipProgram.of(function.kernel()), ElementType.F32);
      int bound = run.compilation().bound().slots();
      assertThat(run.plan().interval()).isBetween(bound, bound * 115 / 100);
    }
  }

  @Test
  void aDeadArmLeaksNothingThroughItsMask() {
    UnaryKernel kernel = UnaryKernel.of(x -> x > 0 ? 1 / x + (float) Math.sqrt(x) : x);
    float[] in = {0f, -0f, -1f, Float.NEGATIVE_INFINITY, 4f};
    assertThat(Engines.both(ChipProgram.masked(kernel), CHIP, in).results())
        .isEqualTo(new float[] {0f, -0f, -1f, Float.NEGATIVE_INFINITY, 2.25f});
  }

  @Test
  void masksTrapOnlyInALiveArm() {
    float[] table = {5, 6};
    ChipProgram program = ChipProgram.masked(UnaryKernel.of(x -> x < 3 ? table[(int) x] : 0));
    assertThat(Engines.both(program, CHIP, new float[] {1, 9}).results()).containsExactly(6, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Engines.run(program, CHIP, Engine.FAST, new float[] {1, 9, 2}))
        .withMessageStartingWith("element 2 ");
  }

  @Test
  void aChainReusesOneTemporary() {
    ChipProgram chain = ChipProgram.masked(UnaryKernel.of(x -> ((x + 1) * 3 - 2) * x));
    assertThat(chain.toAssembly(CHIP)).contains(".temps 1\n");
  }

  /** Load (2) and compare (1); then a move (1), or divide (12) and multiply (4); then store (2). */
  @Test
  void theScalarLoopPaysOnlyForItsPath() {
    ChipProgram loop = ChipProgram.scalar(UnaryKernel.of(x -> x > 0 ? 3 / x * x : 7));
    float[] in = new float[100];
    Arrays.fill(in, 0, 30, 1);
    Counters counters = Engines.run(loop, CHIP, Engine.FAST, in).counters();
    assertThat(counters.cycles() - counters.dmaWaitCycles()).isEqualTo(30 * 21 + 70 * 6);
  }
}
