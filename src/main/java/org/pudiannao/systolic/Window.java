package org.pudiannao.systolic;

import java.math.BigInteger;

/** How a filter slides along one axis of its input, which is padded with zeros. */
public record Window(int input, int filter, int stride, int padBefore, int padAfter, int dilation) {
  private static final int LONGEST_FILTER = 1 << 24;

  public Window {
    Sizes.requirePositive("the input's size", input);
    Sizes.requireWithin("the filter's size", filter, 1, LONGEST_FILTER);
    Sizes.requirePositive("the stride", stride);
    Sizes.requirePositive("the dilation", dilation);
    Sizes.requireWithin("the padding", padBefore, 0, Integer.MAX_VALUE - input);
    Sizes.requireWithin("the padding", padAfter, 0, Integer.MAX_VALUE - input - padBefore);
    long span = span(filter, dilation);
    int padded = padBefore + input + padAfter;
    if (span > padded) {
      throw new IllegalArgumentException(
          "the filter ("
              + span
              + (dilation > 1 ? " when dilated" : "")
              + ") is larger than its input ("
              + padded
              + (padded > input ? " when padded)" : ")"));
    }
  }

  /** The same padding at both ends, and no dilation. */
  public static Window of(int input, int filter, int stride, int padding) {
    return new Window(input, filter, stride, padding, padding, 1);
  }

  /** Padded so that there are ⌈input / stride⌉ outputs; an odd zero goes at the end. */
  public static Window same(int input, int filter, int stride, int dilation) {
    Sizes.requirePositive("the stride", stride);
    long padding = Math.max(0, span(filter, dilation) - 1 - (input - 1) % stride);
    Sizes.requireWithin("the padding", padding, 0, Integer.MAX_VALUE);
    return new Window(
        input, filter, stride, (int) padding / 2, (int) ((padding + 1) / 2), dilation);
  }

  /** Padded further at the end, so that the number of outputs is rounded up instead of down. */
  public Window roundedUp() {
    int extra = Math.floorMod(-slack(), stride);
    return new Window(input, filter, stride, padBefore, padAfter + extra, dilation);
  }

  public int outputs() {
    return slack() / stride + 1;
  }

  int span() {
    return (int) span(filter, dilation);
  }

  /** The input position that an output reads with a tap of the filter; it may be in the padding. */
  int position(int output, int tap) {
    return output * stride + tap * dilation - padBefore;
  }

  /** The first output whose tap is past the leading padding. */
  int firstInside(int tap) {
    return Math.clamp(Math.ceilDiv(-position(0, tap), stride), 0, outputs());
  }

  /** The first output whose tap is in the trailing padding. */
  int endInside(int tap) {
    return Math.clamp(Math.ceilDiv(input - position(0, tap), stride), 0, outputs());
  }

  /** How many taps, over all outputs, fall on the input. */
  long taps() {
    long taps = 0;
    for (int tap = 0; tap < filter; tap++) taps += endInside(tap) - firstInside(tap);
    return taps;
  }

  /**
   * How many input positions are read at all. Taps a period apart visit the same positions, some
   * outputs apart, so a later one adds only what it reads for those last outputs.
   */
  long touched() {
    int common = BigInteger.valueOf(stride).gcd(BigInteger.valueOf(dilation)).intValue();
    int period = stride / common;
    long touched = 0;
    for (int tap = 0; tap < filter; tap++) {
      int firstNew = tap < period ? 0 : outputs() - dilation / common;
      touched += Math.max(0, (long) endInside(tap) - Math.max(firstNew, firstInside(tap)));
    }
    return touched;
  }

  private int slack() {
    return padBefore + input + padAfter - span();
  }

  private static long span(int filter, int dilation) {
    return (filter - 1L) * dilation + 1;
  }
}
