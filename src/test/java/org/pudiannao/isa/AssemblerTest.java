package org.pudiannao.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Engines;
import org.pudiannao.chip.Setting;

class AssemblerTest {
  private static final ChipConfig CHIP = ChipConfig.DEFAULT.with(Setting.HOT_BYTES, 16);

  @Test
  void anErrorHasFileLineColumnAndCaret() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> ChipProgram.assemble("a.pasm", ".version 1\r\n\r\n\tstore  r7 # late\r\n"))
        .withMessage("a.pasm:3:9: r7 is read before it is written\n\tstore  r7 # late\n\t       ^");
  }

  /** The version is line 1. The inputs are 0 to 39. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '"',
      textBlock =
          """
          fad r0, 1, 2 => 2:1: unknown instruction 'fad'
          fadd r0, 1 => 2:11: too few operands; the form is: fadd d:f, a:f, b:f
          fneg r0, 1, 2 => 2:13: too many operands
          fadd r0 1, 2 => 2:9: expected a comma
          iadd r0, 1.5, 2 => 2:10: expected an int
          flt r0, 1, 2 => 2:5: expected a target (p0
          store 1e99 => 2:7: '1e99' is too large
          store 1 | => 2:10: expected an instruction
          mov r0, 1 => 2:10: the program gives no result
          mov r0, 1 | mov r1, 1 | mov r2, 1; store 1 => 2:25: slot conflict: a bundle has 2 alu slots
          mov r0, 1 | fadd r0, 1, 2 => 2:18: r0 is written twice
          mov r0, 1 | store r0 => 2:19: r0 is read before it is written; a bundle reads before
          @p3 store 1 => 2:1: p3 is read before
          mov r128, 1; store 1 => 2:5: there is no r128: a PE has 128 registers
          load r0, in1 => 2:10: in1 is outside ColdBuf's inputs
          .temps 1; v.mov t1, in0 => 3:7: t1 is outside the room reserved in OutputBuf
          .ints T, 1, 2; lookup r0, T, 2 => 3:15: index 2 is outside T, of length 2
          .ints T, 1, 2, 3, 4, 5; lookup r0, T, 2; store 1 => 3:12: the tables take 20 bytes
          east r0, 1, 1, 1 => 2:16: no PE of a 1x1 grid has a neighbour
          v.sel t0, 1, 1, 1 => 2:1: sel has no SIMD form
          .floats S, 1, 1; .floats L, 1; v.interpolate out, S, L, in0 => 4:20: L needs a slope and an intercept
          store 1; .grid 2, 2 => 3:1: .grid must come before the first bundle
          load r0, in0; flt p0, r0, 20; @p0 mov r1, 1; store r1 => 5:7: element 20 reads r1 before it is written
          .ints T, 1, 2; load r0, in0; f2i r0, r0; lookup r0, T, r0; store r0 => 5:1: element 2: index 2 is outside T
          load r0, in0; feq p0, r0, 33; trap p0 | store 1 => 4:1: element 33 trapped
          """)
  void faultsAreCaughtWhereTheyStand(String text, String message) {
    float[] in = new float[40];
    for (int i = 0; i < in.length; i++) in[i] = (float) i;
    for (Engine engine : Engine.values()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Engines.run(Engines.assemble(text), CHIP, engine, in))
          .withMessageStartingWith("t.pasm:" + message)
          .withMessageEndingWith("^");
    }
  }

  @Test
  void theVersionComesFirstAndMustBeKnown() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ChipProgram.assemble("a", "store 1"))
        .withMessageContaining("starts with '.version 1'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ChipProgram.assemble("a", ".version 2\nstore 1"))
        .withMessageContaining("use a later release");
  }

  @Test
  void printingKeepsEveryBitOfAConstant() {
    String text =
        """
        .version 1
        .inputs 2
        .grid 2, 3
        .floats T, -0.0, 0xffffffff, NaN, -Infinity, 1.4E-45

        lookup r0, T, 1 | mov r1, -7 | mov r2, 0x80000000
        .wait 3
        west r1, r0, 0x7fc00001, 2
        mov r1, 0xfffffff9
        store 0xffffffff
        """;
    assertThat(ChipProgram.assemble("a", text).toAssembly(ChipConfig.DEFAULT)).isEqualTo(text);
  }
}
