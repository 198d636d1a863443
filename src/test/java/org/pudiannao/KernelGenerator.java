package org.pudiannao;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes the source of a random branchy method {@code float name(float x, float y)}. */
final class KernelGenerator {
  /** What the methods call and look up. */
  static final String SUPPORT =
      """
      static final float[] SMALL = {1.5f, -0f, Float.NaN, 7f};
      static final int[] LARGE = new java.util.Random(1).ints(37, -50, 50).toArray();
      static float plain(float v) { return v != v ? Float.NaN : v; }
      static boolean between(float v, float a, float b) { if (v < a) return false; return v <= b; }
      static float costly(float v) {
        float s = v;
        for (int i = 1; i < 36; i++) s = Math.fma(s, 0.5f, i);
        return s;
      }
      """;

  private static final List<String> CALLS =
      Stream.of(
              "asin(",
              "round(",
              "sin(",
              "exp(",
              "log(",
              "ceil(",
              "relu(",
              "erfc(",
              "cbrt(",
              "atan2(u, ",
              "atan2(-3f * v, ",
              "hypot(v, ",
              "pow(u, ",
              "fmin(v, ")
          .flatMap(call -> Stream.of("costly(", "VecMath." + call, "VecMath." + call))
          .toList();

  private final SplittableRandom random;
  private int loops;

  KernelGenerator(long seed) {
    random = new SplittableRandom(seed);
  }

  String method(String name) {
    return "static float %s(float x, float y) {\nfloat u = x, v = y; int k = (int) x; boolean b = x < y;\n%s%sreturn %s + u;\n}\n"
        .formatted(name, block(3, false), block(2, false), real(2));
  }

  private String block(int depth, boolean inLoop) {
    StringBuilder block = new StringBuilder();
    for (int i = random.nextInt(1, 3); i > 0; i--) {
      block.append(statement(depth, inLoop)).append('\n');
    }
    return block.toString();
  }

  private String statement(int depth, boolean inLoop) {
    Supplier<String> inner = () -> block(depth - 1, inLoop);
    return switch (random.nextInt(depth == 0 ? 5 : 13)) {
      case 0, 1 -> pick("u", "v") + pick(" = ", " += ") + real(2) + ";";
      case 2 -> pick("k = " + whole(2), "b = " + test(2), "k++", "v = u = " + real(1)) + ";";
      case 3 -> "if (" + test(1) + ") return " + real(2) + ";";
      case 4 -> inLoop ? "if (" + test(1) + ") " + pick("break;", "continue;") : "u = -u;";
      case 5, 6 -> "if (" + test(2) + ") {\n" + inner.get() + "}";
      case 7, 8, 9 -> "if (" + test(2) + ") {\n" + inner.get() + "} else {\n" + inner.get() + "}";
      case 10 ->
          "switch ((int) %s) { case 0: case %s: %s break; case 1: %s default: %s }"
              .formatted(whole(1), pick("2", "-1000"), inner.get(), inner.get(), inner.get());
      default ->
          pick(
                  "for (int # = 0; # < 2; #++) { k += #; %s}",
                  "int # = 0; while (#++ < 2) { %s}", "int # = 0; do { %s} while (++# < 2 && !b);")
              .replace("#", "i" + loops++)
              .formatted(block(depth - 1, true));
    };
  }

  private String real(int depth) {
    if (depth == 0)
      return pick("x", "y", "u", "v", "x", "u", "0f", "-0f", "0.5f", "-2f", "3f", "Float.NaN");
    String a = real(depth - 1);
    return switch (random.nextInt(16)) {
      case 0, 1, 2, 3 -> "(" + a + pick(" + ", " - ", " * ", " / ") + real(depth - 1) + ")";
      case 4, 5 -> "(" + test(depth - 1) + " ? " + a + " : " + real(depth - 1) + ")";
      case 6 -> "Math.fma(" + a + ", " + real(0) + ", " + real(0) + ")";
      case 7 -> pick("Math.abs(", "(float) Math.sqrt(", "-(", "Math.signum(") + a + ")";
      case 8 -> pick("Math.min(", "Math.max(") + a + ", " + real(0) + ")";
      // Java leaves a computed NaN's sign and payload open, so the kernels never look at them.
      case 9 -> "Math.copySign(" + a + ", plain(" + real(0) + "))";
      case 10 -> pick("((float) ", "Float.intBitsToFloat(") + whole(depth - 1) + ")";
      case 11 -> "SMALL[" + whole(depth - 1) + " & 3]";
      case 12 -> CALLS.get(random.nextInt(CALLS.size())) + a + ")";
      case 13 -> "(" + a + pick(" * ", " * ", " % ") + "3f)";
      default -> a;
    };
  }

  private String whole(int depth) {
    if (depth == 0) return pick("k", "k", "1", "-7", "33", "(int) u", "Float.floatToIntBits(v)");
    String a = whole(depth - 1);
    return switch (random.nextInt(9)) {
      case 0, 1, 2 ->
          "("
              + a
              + pick(" + ", " - ", " * ", " & ", " | ", " ^ ", " << ", " >> ", " >>> ")
              + whole(depth - 1)
              + ")";
      case 3 -> "(" + test(depth - 1) + " ? " + a + " : " + whole(0) + ")";
      case 4 ->
          pick(
                  "Math.abs(",
                  "-(",
                  "~(",
                  "(byte) (",
                  "(char) (",
                  "(short) (",
                  "Math.min(k, ",
                  "Math.max(3, ")
              + a
              + ")";
      case 5 -> "(" + a + pick(" / 4", " % 8", " / 3", " % -5", " / 1") + ")";
      case 6 -> "(k == 0 ? 0 : " + a + pick(" / k)", " % k)");
      case 7 -> "(k >= 0 && k < LARGE.length ? LARGE[k] : " + a + ")";
      default -> "((int) " + real(depth - 1) + ")";
    };
  }

  private String test(int depth) {
    String relation = pick(" < ", " <= ", " > ", " >= ", " < ", " > ", " == ", " != ");
    return switch (random.nextInt(depth == 0 ? 5 : 11)) {
      case 0, 1, 2 -> "(" + pick("x", "y", "u", "v") + relation + real(depth) + ")";
      case 3 -> "(k" + relation + whole(depth) + ")";
      case 4 -> pick("b", "!b", "Float.isNaN(u)", "between(v, -1f, x)");
      case 5 -> "!" + test(depth - 1);
      case 6 -> "(" + test(0) + " ? " + test(depth - 1) + " : " + test(0) + ")";
      default ->
          "("
              + test(depth - 1)
              + pick(" && ", " || ", " && ", " || ", " & ", " | ", " ^ ", " == ")
              + test(depth - 1)
              + ")";
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
