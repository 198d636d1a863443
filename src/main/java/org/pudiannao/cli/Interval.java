package org.pudiannao.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a function's inputs lie. */
final class Interval {
  record Ends(float low, float high) {}

  @Option(names = "--from", paramLabel = "X", description = "The least input.")
  @Nullable Float from;

  @Option(names = "--to", paramLabel = "X", description = "The greatest input.")
  @Nullable Float to;

  boolean isBlank() {
    return from == null && to == null;
  }

  /** An end that was not given is the usual one. */
  Ends ends(float usualLow, float usualHigh) {
    float low = requireNonNullElse(from, usualLow);
    float high = requireNonNullElse(to, usualHigh);
    if (low <= high) return new Ends(low, high);
    throw new IllegalArgumentException("no number is from " + low + " to " + high);
  }
}
