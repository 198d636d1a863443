package org.pudiannao.study;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Run;
import org.pudiannao.numeric.Format;

/** Feeds floats to a run of either type, and gives its results back as floats. */
public final class Feeder {
  private final Run run;
  private final boolean half;

  /** Room for two inputs; the first takes the results too. */
  private final short[][] halves;

  public Feeder(Run run, ElementType type, int capacity) {
    this.run = run;
    this.half = type == ElementType.F16;
    this.halves = new short[2][half ? capacity : 0];
  }

  /** Computes the first {@code count} elements. */
  public void feed(float[][] inputs, float[] results, int count) {
    long bytes = (long) count * (half ? Short.BYTES : Float.BYTES);
    List<MemorySegment> parts = new ArrayList<>();
    for (int i = 0; i < inputs.length; i++) {
      if (half) Format.F16.narrow(inputs[i], 0, halves[i], 0, count);
      parts.add(
          (half ? MemorySegment.ofArray(halves[i]) : MemorySegment.ofArray(inputs[i]))
              .asSlice(0, bytes));
    }
    run.feed(parts, half ? parts.getFirst() : MemorySegment.ofArray(results).asSlice(0, bytes));
    if (half) Format.F16.widen(halves[0], 0, results, 0, count);
  }
}
