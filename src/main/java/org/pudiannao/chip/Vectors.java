package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operand;

/** A run's inputs and results in the host's memory. With one input, {@code y} is {@code x}. */
record Vectors(Operand x, Operand y, Operand out) {
  static Vectors of(Format format, MemorySegment x, MemorySegment y, MemorySegment out) {
    return new Vectors(Operand.of(format, x), Operand.of(format, y), Operand.of(format, out));
  }

  boolean areNativeFloats() {
    return out.format() == Format.F32 && x.isNative() && y.isNative() && out.isNative();
  }
}
