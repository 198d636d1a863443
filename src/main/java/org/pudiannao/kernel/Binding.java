package org.pudiannao.kernel;

import org.jspecify.annotations.Nullable;

/**
 * The variant that computes one function object.
 *
 * @param closure what the variant's reads start from
 * @param parameters as they were when it was found
 */
@SuppressWarnings("ArrayRecordComponent")
record Binding(Variant variant, Object closure, int[] parameters) {
  /** Null if the variant does not compute the function. */
  static @Nullable Binding of(Variant variant, Object closure) {
    int[] parameters = variant.lifted().reads().parameters(closure, null);
    return parameters == null ? null : new Binding(variant, closure, parameters);
  }

  boolean canChange() {
    return variant.lifted().reads().canChange();
  }

  /** Null if the variant no longer computes the function, or if that reads {@code written}. */
  int @Nullable [] parametersNow(@Nullable Object written) {
    return canChange() ? variant.lifted().reads().parameters(closure, written) : parameters;
  }
}
