package org.pudiannao.accuracy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * What a sweep found.
 *
 * @param profile the worst case in each stretch of the first argument
 */
public record Errors(long inputs, List<Case> profile) {
  /** One input, with the kernel's result and the true one. */
  public record Case(float x, float y, float result, double exact, double ulps) {}

  public Case worst() {
    return Collections.max(profile, Comparator.comparingDouble(Case::ulps));
  }
}
