package org.pudiannao.mlu;

import org.pudiannao.numeric.Format;

/**
 * The shape of the functional units.
 *
 * @param units FUs, each of which takes one column of ColdBuf at a time
 * @param lanes the elements that an MLU takes in a cycle: a power of two
 * @param narrow the format of the Adder, the Multiplier and the Adder tree
 * @param wide that of the Counter, Acc and Misc
 */
public record Design(int units, int lanes, Format narrow, Format wide) {
  /** The adders and multipliers of all MLUs. */
  public long operators() {
    int counter = lanes;
    int adder = lanes;
    int multiplier = lanes;
    int tree = lanes - 1;
    int acc = 1;
    int misc = 2;
    return (long) units * (counter + adder + multiplier + tree + acc + misc);
  }

  /** The format to which a route's hot and cold operands are rounded on their way in. */
  Format entry(Route route) {
    if (route.kind == Route.Kind.ALU) return Format.F32;
    return route.counts() ? wide : narrow;
  }

  static float round(Format format, float value) {
    return format == Format.F16 ? Float.float16ToFloat(Float.floatToFloat16(value)) : value;
  }
}
