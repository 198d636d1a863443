package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.List;

/** The instruction reference, in Markdown. {@code docs/instructions.md} is its output. */
public final class Reference {
  private static final String INTRODUCTION =
      """
      # Instruction reference

      This page is the output of `./pudiannao compile --instructions`. [Assembly](assembly.md) explains
      the syntax.

      The target is `d`, and the sources are `a`, `b` and `c`. After the colon, `f` is a float, `i` an
      int, `w` either, `p` a predicate, `x` an input, `t` a table and `n` a constant number of hops. An
      instruction with a SIMD form takes the prefix `v.` to work from buffer to buffer.

      ## Configuration

      | Form | Meaning |
      |---|---|
      """;

  private Reference() {}

  public static String markdown() {
    StringBuilder text = new StringBuilder(INTRODUCTION);
    for (Directive directive : Directive.values()) {
      text.append(row("`" + directive + " " + directive.operands + "`", directive.description));
    }
    for (Group group : Group.values()) {
      text.append("\n## " + group + "\n\n| Form | Result | Unit | SIMD |\n|---|---|---|---|\n");
      for (Opcode opcode : Opcode.values()) {
        if (opcode.group != group) continue;
        String simd = !opcode.hasScalarForm() ? "only" : opcode.hasVectorForm() ? "yes" : "no";
        String form = "`" + form(opcode, !opcode.hasScalarForm()) + "`";
        text.append(row(form, opcode.description, opcode.unit.toString(), simd));
      }
    }
    return text.toString();
  }

  /** Such as {@code flt d:p, a:f, b:f}. */
  static String form(Opcode opcode, boolean vector) {
    List<String> operands = new ArrayList<>();
    if (opcode.target.isWritten()) operands.add("d:" + opcode.target.letter);
    for (int i = 0; i < opcode.sources.size(); i++) {
      operands.add("abc".charAt(i) + ":" + opcode.sources.get(i).letter);
    }
    return (vector ? Instruction.VECTOR_PREFIX : "") + opcode + " " + String.join(", ", operands);
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
