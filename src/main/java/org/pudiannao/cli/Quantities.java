package org.pudiannao.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pudiannao.systolic.DesignSpace.Shape;

/** Reads the sizes, shapes, lists and ranges of the systolic commands' options. */
final class Quantities {
  private static final Pattern AMOUNT = Pattern.compile("(\\d+(?:\\.\\d+)?) *(?:([kmgt])i?)?b?");
  private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.(.+?)(?::(.+))?");
  private static final String BY = "[xX×]";
  private static final int MOST_VALUES = 1_000_000;

  private Quantities() {}

  /** Puts the option and its value in front of any complaint. */
  static <T> T of(String option, Object value, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(option + " " + value + ": " + e.getMessage(), e);
    }
  }

  /** The items of a list with commas, each of which may stand for several values. */
  static <T> List<T> list(String text, Function<String, List<T>> item) {
    return Arrays.stream(text.split(",", -1))
        .flatMap(part -> item.apply(part.strip()).stream())
        .toList();
  }

  /** Sizes joined by x, in the form given, such as MxNxK. */
  static int[] sizes(String text, String form) {
    return Arrays.stream(parts(text, form)).mapToInt(part -> count(amount(part))).toArray();
  }

  static List<Shape> shapes(String text) {
    String[] sides = parts(text, "ROWSxCOLUMNS");
    List<BigDecimal> heights = range(sides[0]);
    List<BigDecimal> widths = range(sides[1]);
    requireFew((long) heights.size() * widths.size());
    return heights.stream()
        .flatMap(rows -> widths.stream().map(columns -> new Shape(count(rows), count(columns))))
        .toList();
  }

  static List<Long> bytes(String text) {
    return range(text).stream().map(size -> whole(size, Long.MAX_VALUE)).toList();
  }

  static List<Double> bandwidths(String text) {
    if (text.equalsIgnoreCase("unlimited")) return List.of(Double.POSITIVE_INFINITY);
    return range(text).stream().map(BigDecimal::doubleValue).toList();
  }

  private static String[] parts(String text, String form) {
    String[] parts = text.split(BY, -1);
    if (parts.length != form.split("x", -1).length)
      throw new IllegalArgumentException("write it as " + form);
    return parts;
  }

  /** One amount; or A..B, which doubles; or A..B:STEP. */
  private static List<BigDecimal> range(String text) {
    Matcher range = RANGE.matcher(text);
    if (!range.matches()) return List.of(amount(text));
    BigDecimal last = amount(range.group(2));
    BigDecimal step = range.group(3) == null ? null : amount(range.group(3));
    BigDecimal value = amount(range.group(1));
    if (value.signum() == 0 || value.compareTo(last) > 0 || (step != null && step.signum() == 0)) {
      throw new IllegalArgumentException("a range must start above 0 and rise");
    }
    List<BigDecimal> values = new ArrayList<>();
    for (; value.compareTo(last) <= 0; value = value.add(step == null ? value : step)) {
      values.add(value);
      requireFew(values.size());
    }
    return values;
  }

  /** K, M, G and T are powers of 1024. */
  private static BigDecimal amount(String text) {
    Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!amount.matches())
      throw new IllegalArgumentException("'" + text + "' is not an amount such as 32 or 64K");
    int power = amount.group(2) == null ? 0 : 1 + "kmgt".indexOf(amount.group(2));
    return new BigDecimal(amount.group(1)).multiply(BigDecimal.valueOf(1024).pow(power));
  }

  private static int count(BigDecimal amount) {
    return (int) whole(amount, Integer.MAX_VALUE);
  }

  private static long whole(BigDecimal amount, long most) {
    if (amount.stripTrailingZeros().scale() > 0 || amount.compareTo(BigDecimal.valueOf(most)) > 0) {
      throw new IllegalArgumentException(amount + " is not a whole number up to " + most);
    }
    return amount.longValue();
  }

  private static void requireFew(long values) {
    if (values > MOST_VALUES)
      throw new IllegalArgumentException("that is over " + MOST_VALUES + " values");
  }
}
