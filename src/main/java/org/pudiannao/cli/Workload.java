package org.pudiannao.cli;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.numeric.Format;

/** A built-in function's seeded inputs, and room for its results. */
sealed interface Workload {
  static Workload of(BuiltIn function, Format type, int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] x = function.typicalInputs(count, random);
    boolean binary = function.kernel() instanceof BinaryKernel;
    float[] y = binary ? function.typicalInputs(count, random) : x;
    if (type == Format.F32) return new Singles(function, x, y, new float[count]);
    short[] halfX = halves(x);
    return new Halves(function, halfX, binary ? halves(y) : halfX, new short[count]);
  }

  private static short[] halves(float[] values) {
    short[] halves = new short[values.length];
    Format.F16.narrow(values, halves, values.length);
    return halves;
  }

  Counters runOn(Device device);

  double errorAt(int index);

  /** In ULPs, once it has run. */
  default double largestError(int count) {
    return IntStream.range(0, count).parallel().mapToDouble(this::errorAt).max().orElse(0);
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Singles(BuiltIn function, float[] x, float[] y, float[] out) implements Workload {
    @Override
    public Counters runOn(Device device) {
      return switch (function.kernel()) {
        case UnaryKernel kernel -> device.run(kernel, x, out);
        case BinaryKernel kernel -> device.run(kernel, x, y, out);
      };
    }

    @Override
    public double errorAt(int i) {
      return function.error(Format.F32, x[i], y[i], out[i]);
    }
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Halves(BuiltIn function, short[] x, short[] y, short[] out) implements Workload {
    @Override
    public Counters runOn(Device device) {
      return switch (function.kernel()) {
        case UnaryKernel kernel -> device.runF16(kernel, x, out);
        case BinaryKernel kernel -> device.runF16(kernel, x, y, out);
      };
    }

    @Override
    public double errorAt(int i) {
      Format half = Format.F16;
      return function.error(half, half.widen(x[i]), half.widen(y[i]), half.widen(out[i]));
    }
  }
}
