package org.pudiannao.lift;

import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** A construct that cannot be lifted, on its way up to the line of the user's code that has it. */
final class Refusal extends RuntimeException {
  @Serial private static final long serialVersionUID = 1;

  private transient @Nullable Site site;
  private transient @Nullable Site caller;
  private boolean tooLarge;
  private String call = "";

  Refusal(String reason) {
    super(reason, null, false, false);
  }

  static Refusal doubleArithmetic() {
    return new Refusal(
        "this is double or long arithmetic, and lanes hold 32 bits;"
            + " use float and int, write constants as 0.5f, and call VecMath.exp for Math.exp and the like");
  }

  /** A call of one of {@code Math}'s functions of doubles. */
  static Refusal doubleFunction(Class<?> owner, String name) {
    String instead =
        switch (name) {
          case "abs",
              "min",
              "max",
              "fma",
              "copySign",
              "signum",
              "clamp",
              "ulp",
              "nextUp",
              "nextDown",
              "getExponent" ->
              "give it floats, and write constants as 0.5f";
          case "sin",
              "cos",
              "tan",
              "asin",
              "acos",
              "atan",
              "atan2",
              "sinh",
              "cosh",
              "tanh",
              "exp",
              "expm1",
              "log",
              "log10",
              "log1p",
              "pow",
              "cbrt",
              "hypot",
              "sqrt",
              "rint",
              "floor",
              "ceil",
              "round" ->
              "call VecMath." + name;
          default -> "write it in float arithmetic";
        };
    return new Refusal(
        "in %s.%s, this is double arithmetic, and lanes hold 32 bits; %s"
            .formatted(owner.getSimpleName(), name, instead));
  }

  /**
   * The function as a whole is at fault, so this has no place until it leaves the outermost call.
   */
  static Refusal tooLarge(int operations) {
    Refusal refusal =
        new Refusal(
            "this function unrolls to over "
                + operations
                + " operations; split it into several kernels");
    refusal.tooLarge = true;
    return refusal;
  }

  boolean isTooLarge() {
    return tooLarge;
  }

  /** Places this at {@code here}, or names it as the caller in another file; not in the JDK. */
  Refusal at(Site here) {
    if (ClassFiles.isInJdk(here.owner())) return this;
    if (site == null) site = here;
    Site inner = caller == null ? site : caller;
    if (!inner.file().equals(here.file())) caller = here;
    return this;
  }

  /** Names the JDK method that this came out of. */
  Refusal inside(String method) {
    if (site == null && !tooLarge) call = "in " + method + ", ";
    return this;
  }

  IllegalArgumentException toException() {
    String from = caller == null ? "" : " (called from " + caller + ")";
    return new IllegalArgumentException(
        (site == null ? "" : site + ": ") + call + getMessage() + from);
  }
}
