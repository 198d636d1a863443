package org.pudiannao.isa;

import java.util.regex.Pattern;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Immediate;

/** Constants in assembly. A hexadecimal integer gives the bits, whatever the role. */
public final class Literals {
  private static final Pattern BITS = Pattern.compile("0x[0-9a-f]{1,8}");
  private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]+");
  private static final Pattern FRACTIONAL =
      Pattern.compile(
          "[-+]?(([0-9]++\\.?[0-9]*+|\\.[0-9]++)(e[-+]?[0-9]++)?"
              + "|0x[0-9a-f]++\\.?[0-9a-f]*+p[-+]?[0-9]++)f?");

  private Literals() {}

  static Immediate of(Token token, Role role) {
    String word = token.word();
    if (role == Role.PREDICATE) {
      if (!word.equals("true") && !word.equals("false")) throw mismatch(token, role);
      return new Immediate(Type.PREDICATE, word.equals("true") ? 1 : 0);
    }
    if (BITS.matcher(word).matches()) {
      int bits = Integer.parseUnsignedInt(word.substring(2), 16);
      // A NaN with a payload has no other spelling, and must print as it was written.
      boolean payload = Float.floatToIntBits(Float.intBitsToFloat(bits)) != bits;
      boolean isFloat = role == Role.FLOAT || (role == Role.WORD && payload);
      return new Immediate(isFloat ? Type.FLOAT : Type.INT, bits);
    }
    if (role != Role.FLOAT && WHOLE.matcher(word).matches()) {
      return new Immediate(Type.INT, whole(token, Integer.MIN_VALUE, Integer.MAX_VALUE));
    }
    if (role == Role.INT) throw mismatch(token, role);
    return new Immediate(Type.FLOAT, Float.floatToRawIntBits(fractional(token, role)));
  }

  public static int whole(Token token, int least, int most) {
    if (token.text().length() < 18 && WHOLE.matcher(token.text()).matches()) {
      long value = Long.parseLong(token.text());
      if (value >= least && value <= most) return (int) value;
    }
    throw token.error(
        "expected a whole number from " + least + " to " + most + ", not " + token.quoted());
  }

  public static float fractional(Token token) {
    return fractional(token, Role.FLOAT);
  }

  static IllegalArgumentException mismatch(Token token, Role role) {
    return token.error("expected " + role.description + ", not " + token.quoted());
  }

  private static float fractional(Token token, Role role) {
    String word = token.word();
    if (word.equals("nan")) return Float.NaN;
    if (word.matches("[-+]?inf(inity)?")) {
      return word.startsWith("-") ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY;
    }
    if (!FRACTIONAL.matcher(word).matches()) throw mismatch(token, role);
    float value = Float.parseFloat(word);
    if (Float.isInfinite(value)) throw token.error(token.quoted() + " is too large for a float");
    return value;
  }
}
