package org.pudiannao.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Engines;
import org.pudiannao.graph.Op;

class InstructionTest {
  /** Each leaves its result in r0 or p0, from 3.0 in r0 and −0.5 in r1. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          mov r0, r1 | mov r1, r0; fsub r0, r0, r1 => -3.5
          fadd r0, r0, 1 => 4
          fadd r0, r0, 0x3f800000 => 4
          fmul r0, r0, 0x1p-1 => 1.5
          fadd.low r0, r0, 1e-10 => 1e-10
          fmul.low r0, 0x1.000002p0, 0x1.000002p0 => 0x1p-46
          not r0, 5; i2f r0, r0 => -6
          fgt p0, r0, r1 => 1
          fge p0, r1, r0 => 0
          fge p0, r0, nan => 0
          fne p0, r0, NaN => 1
          ile p0, 2, 2 => 1
          igt p0, 2, -2 => 1
          ige p0, -2, 2 => 0
          ine p0, r0, r1 => 1
          ult p0, 1, -1 => 1
          flt p1, r1, r0; pxor p0, p1, true => 0
          flt p1, r1, r0; pxor p0, p1, false => 1
          flt p0, r1, r0; @!p0 pmov p0, true => 0
          flt p1, r1, r0; @!p1 mov r0, 9.0 => 3
          lookup r0, T, 2 => 7
          lookup.wrap r0, T, 3 => 0
          lookup.wrap r0, T, 5 => 6
          row r0; i2f r0, r0 => 0
          """)
  void instructionsDoWhatTheReferenceSays(String code, String expected) {
    String result = code.contains(" p0,") ? "; sel r0, p0, 1.0, 0.0" : "";
    String text = ".inputs 2; .floats T, 5, 6; .floats t, 7; load r0, in0; load r1, in1;";
    assertThat(run(text + code + result + "; store r0", new float[] {3}, new float[] {-0.5f}))
        .containsExactly(Float.parseFloat(expected));
  }

  @Test
  void extendedPrecisionMatchesLongs() {
    checkInts("imul.high r0, r0, r1", (a, b) -> (int) (((long) a * b) >> 32));
    checkInts(
        "umul.high r0, r0, r1",
        (a, b) -> (int) ((Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b)) >> 32));
    checkInts(
        "carry p0, r0, r1; iadd.carry r0, 3, 4, p0",
        (a, b) -> 7 + (int) ((Integer.toUnsignedLong(a) + Integer.toUnsignedLong(b)) >> 32));
  }

  @Test
  void theLookUpUnitFollowsTheSegmentThatHoldsItsInput() {
    String text = ".floats S, 0, 1, 4; .floats L, 1, 0, 0, 5, -2, 3; v.interpolate out, S, L, in0";
    assertThat(run(text, new float[] {-1, 0.5f, 1, 3.9f, 4, 100, Float.NaN}))
        .containsExactly(-1, 0.5f, 5, 5, -5, -197, Float.NaN);
  }

  /** Past what the decoder tells apart, both in the depth of guards and in writes to a register. */
  @Test
  void longRunsOfGuardedWritesKeepTheirMeaning() {
    StringBuilder text = new StringBuilder("load r0, in0; mov r2, 0.0; fge p0, r0, 0;");
    for (int i = 0; i < 40; i++) {
      text.append(
          "@p0 fgt p0, r0, %d; @p0 fadd r2, r2, 1; feq p1, r0, %d; @p1 mov r1, %d00.0;"
              .formatted(i, i, i));
    }
    String program = text + "fadd r1, r1, r2; store r1";
    assertThat(run(program, new float[] {0, 3, 20, 39})).containsExactly(0, 303, 2020, 3939);
    ChipProgram assembled = Engines.assemble(program);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Engines.run(assembled, ChipConfig.DEFAULT, Engine.FAST, new float[] {1, 40}))
        .withMessageContaining("element 1 reads r1 before it is written");
  }

  @Test
  void aSimdCompareGivesAMask() {
    assertThat(run("v.flt out, in0, 1", new float[] {0, 2, Float.NaN})).containsExactly(1, 0, 0);
  }

  @Test
  void everyOperationOfTheGraphHasAnInstruction() {
    for (Op op : Op.values()) {
      if (!op.isBitCast()) assertThat(Opcode.of(op).sources).hasSameSizeAs(op.operands());
    }
  }

  @Test
  void theManualsReferenceIsTheTables() throws IOException {
    assertThat(Files.readString(Path.of("docs/instructions.md")))
        .as("run ./pudiannao compile --instructions > docs/instructions.md")
        .isEqualToNormalizingNewlines(Reference.markdown());
  }

  private static void checkInts(String code, IntBinaryOperator expected) {
    SplittableRandom random = new SplittableRandom(1);
    float[][] inputs = new float[2][200];
    for (float[] input : inputs) {
      for (int i = 0; i < input.length; i++) input[i] = Float.intBitsToFloat(random.nextInt());
    }
    float[] out = run(".inputs 2; load r0, in0; load r1, in1;" + code + "; store r0", inputs);
    for (int i = 0; i < out.length; i++) {
      assertThat(bits(out[i]))
          .isEqualTo(expected.applyAsInt(bits(inputs[0][i]), bits(inputs[1][i])));
    }
  }

  private static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  private static float[] run(String text, float[]... inputs) {
    return Engines.both(Engines.assemble(text), ChipConfig.DEFAULT, inputs).results();
  }
}
