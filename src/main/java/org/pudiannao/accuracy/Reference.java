package org.pudiannao.accuracy;

import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A function in double, whose own error is some 2⁻²⁹ of a float's ULP: the judge of a kernel. */
public final class Reference {
  /** What {@link #named} knows: the built-in functions, and the rest of C's. */
  public static final List<String> NAMES =
      List.of(
          ("sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1"
                  + " log log2 log10 log1p pow cbrt hypot sqrt rsqrt erf erfc round rint floor ceil"
                  + " trunc fmax fmin relu sigmoid gelu softplus fabs logb lgamma tgamma j0 j1 y0 y1"
                  + " copysign fdim fmod remainder")
              .split(" "));

  /** What is known of the function between two points, which lets a sweep skip most calls. */
  enum Shape {
    UNKNOWN,
    /** Within each binade; it may have steps. */
    MONOTONIC,
    SMOOTH,
    SINE,
    COSINE,
    TANGENT
  }

  private final String name;
  private final int arity;
  private final Shape shape;
  private final DoubleBinaryOperator function;

  private Reference(String name, int arity, Shape shape, DoubleBinaryOperator function) {
    this.name = name;
    this.arity = arity;
    this.shape = shape;
    this.function = function;
  }

  /** Any function at all. A sweep calls it on every input. */
  public static Reference of(String name, int arity, DoubleBinaryOperator function) {
    return new Reference(name, arity, Shape.UNKNOWN, function);
  }

  /** One of {@link #NAMES}, from the system's libm. What C lacks is composed of what it has. */
  public static Reference named(String name) {
    if (!NAMES.contains(name)) throw new IllegalArgumentException("no reference is called " + name);
    return switch (name) {
      case "sin" -> direct(name, 1, Shape.SINE);
      case "cos" -> direct(name, 1, Shape.COSINE);
      case "tan" -> direct(name, 1, Shape.TANGENT);
      case "atan2", "pow", "hypot", "copysign", "fdim", "fmod", "remainder" ->
          direct(name, 2, Shape.UNKNOWN);
      case "round", "rint", "floor", "ceil", "trunc", "fabs", "logb", "sqrt" ->
          direct(name, 1, Shape.MONOTONIC);
      case "j0", "j1", "y0", "y1", "lgamma", "tgamma" -> direct(name, 1, Shape.UNKNOWN);
      case "fmax", "fmin" -> extreme(name);
      case "relu" -> of(name, 1, (x, _) -> Math.max(x, 0));
      case "exp10", "rsqrt", "sigmoid", "gelu", "softplus" ->
          new Reference(name, 1, Shape.SMOOTH, new Composed(name));
      default -> direct(name, 1, Shape.SMOOTH);
    };
  }

  private static Reference direct(String name, int arity, Shape shape) {
    return new Reference(name, arity, shape, new Libm(name, arity));
  }

  /** C leaves the order of the zeros open, and glibc sets signalling NaNs apart. */
  private static Reference extreme(String name) {
    Libm libm = new Libm(name, 2);
    boolean most = name.equals("fmax");
    return of(
        name,
        2,
        (x, y) -> {
          if (x == y) return most ? Math.max(x, y) : Math.min(x, y);
          return Double.isNaN(x) ? y : Double.isNaN(y) ? x : libm.applyAsDouble(x, y);
        });
  }

  private record Composed(String name) implements DoubleBinaryOperator {
    private static final Libm EXP = new Libm("exp", 1);
    private static final Libm ERFC = new Libm("erfc", 1);
    private static final Libm LOG1P = new Libm("log1p", 1);
    private static final Libm POW = new Libm("pow", 2);
    private static final Libm SQRT = new Libm("sqrt", 1);

    @Override
    public double applyAsDouble(double x, double unused) {
      return switch (name) {
        case "exp10" -> POW.applyAsDouble(10, x);
        case "rsqrt" -> 1 / SQRT.of(x);
        case "sigmoid" -> 1 / (1 + EXP.of(-x));
        case "gelu" -> Math.max(x, -Double.MAX_VALUE) * (ERFC.of(-x / Math.sqrt(2)) / 2);
        default -> Math.max(x, 0) + LOG1P.of(EXP.of(-Math.abs(x)));
      };
    }
  }

  public String name() {
    return name;
  }

  public int arity() {
    return arity;
  }

  /** A function of one argument ignores {@code y}. */
  public double at(double x, double y) {
    return function.applyAsDouble(x, y);
  }

  Shape shape() {
    return shape;
  }
}
