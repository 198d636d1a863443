package org.pudiannao.lift;

import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** A construct that cannot be lifted, on its way up to the line of the user's code that has it. */
final class Refusal extends RuntimeException {
  @Serial private static final long serialVersionUID = 1;

  private transient @Nullable Site site;
  private boolean tooLarge;
  private String call = "";

  Refusal(String reason) {
    super(reason);
  }

  static Refusal doubleArithmetic() {
    return new Refusal(
        "this is double or long arithmetic, and lanes hold 32 bits;"
            + " use float and int, write constants as 0.5f, and call VecMath in place of Math");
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

  /** Places this at {@code here}, unless it has a place already or {@code here} is in the JDK. */
  Refusal at(Site here) {
    if (site == null && !MethodBody.isInJdk(here.owner())) site = here;
    return this;
  }

  /** Names the JDK method that this came out of. */
  Refusal inside(String method) {
    if (site == null && !tooLarge) call = "in " + method + ", ";
    return this;
  }

  IllegalArgumentException toException() {
    return new IllegalArgumentException((site == null ? "" : site + ": ") + call + getMessage());
  }
}
