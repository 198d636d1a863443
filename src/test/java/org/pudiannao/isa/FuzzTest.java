package org.pudiannao.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Engines;

class FuzzTest {
  private static final ChipConfig CHIP = ChipConfig.DEFAULT;
  private static final String CLEAN = "(?s)fuzz:[0-9]+:[0-9]+: [^\n]+\n[^\n]*\n[ \t]*\\^";
  private static final List<String> NOISE =
      List.of(
          "",
          ",",
          "|",
          "@",
          "@!",
          "#",
          "\n",
          "\r",
          "\t",
          "\0",
          ".",
          "-",
          "0x",
          "e",
          "v.",
          "é",
          "\ud83d",
          "r",
          "p0",
          "out",
          "in1",
          "99999999999",
          "9999",
          "1e99",
          ".wait 9\n",
          ".grid 0, 1\n",
          ".temps 1\n",
          "T");

  /** Reads of a NaN's bits may differ between the engines, so these programs keep clear of them. */
  private static final List<Opcode> OPCODES =
      List.of(Opcode.values()).stream()
          .filter(op -> op.hasScalarForm() && (op.target != Role.FLOAT || op == Opcode.I2F))
          .toList();

  @Test
  void mutatedTextAssemblesOrGetsACleanError() {
    int assembled = 0;
    for (int seed = 0; seed < 5000; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      StringBuilder text = new StringBuilder(program(random));
      for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(4), pick(NOISE, random));
      }
      try {
        String printed = ChipProgram.assemble("fuzz", text.toString()).toAssembly(CHIP);
        assertThat(ChipProgram.assemble("again", printed).toAssembly(CHIP)).isEqualTo(printed);
        assembled++;
      } catch (IllegalArgumentException e) {
        assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class).message().matches(CLEAN);
      }
    }
    assertThat(assembled).isBetween(10, 2500);
  }

  @Test
  void randomProgramsGiveTheSameInBothEngines() {
    int completed = 0;
    for (int seed = 0; seed < 250; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      String text = program(random);
      ChipProgram program = ChipProgram.assemble("fuzz", text);
      float[][] inputs = new float[2][random.nextInt(50, 120)];
      for (float[] input : inputs) {
        for (int i = 0; i < input.length; i++) input[i] = Float.intBitsToFloat(random.nextInt(5));
      }
      try {
        Engines.run(program, CHIP, Engine.INTERPRETER, inputs);
      } catch (IllegalArgumentException e) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> Engines.run(program, CHIP, Engine.FAST, inputs))
            .withMessage(e.getMessage());
        continue;
      }
      Engines.both(program, CHIP, inputs);
      completed++;
    }
    assertThat(completed).isGreaterThan(50);
  }

  /** Ends by folding the registers into a small number. Only guards write r3. */
  private static String program(SplittableRandom random) {
    StringBuilder text =
        new StringBuilder(
            """
            .version 1
            .inputs 2
            .grid 3, 4
            .ints T, 3, 1, 4, 0, 2
            load r0, in0
            load r1, in1 | column r2
            ilt p0, r0, r1 | ieq p1, r0, r2
            @p0 ine p2, r1, 3 | @p1 mov r3, 1
            @!p1 ilt p3, r2, 2
            """);
    if (random.nextInt(4) > 0) text.append("@!p1 mov r3, 2\n");
    for (int lines = random.nextInt(3, 14); lines > 0; lines--)
      text.append(instruction(random) + "\n");
    return text + "iadd r0, r0, r1\n@p2 xor r0, r0, r2\ni2f r0, r0\n@!p3 store r0\n";
  }

  private static String instruction(SplittableRandom random) {
    Opcode opcode = pick(OPCODES, random);
    List<String> operands = new ArrayList<>();
    if (opcode.target.isWritten()) {
      operands.add((opcode.target == Role.PREDICATE ? "p" : "r") + random.nextInt(4));
    }
    for (Role role : opcode.sources) {
      operands.add(
          switch (role) {
            case PREDICATE -> random.nextInt(9) == 0 ? "true" : "p" + random.nextInt(4);
            case TABLE -> "T";
            case HOPS -> "" + random.nextInt(1, 3);
            default -> (random.nextInt(5) == 0 ? "" : "r") + random.nextInt(4);
          });
    }
    String guard =
        random.nextBoolean() ? "" : (random.nextBoolean() ? "@p" : "@!p") + random.nextInt(4);
    return guard + " " + opcode + " " + String.join(", ", operands);
  }

  private static <T> T pick(List<T> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
