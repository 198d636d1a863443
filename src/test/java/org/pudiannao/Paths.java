package org.pudiannao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.graph.Graph;
import org.pudiannao.jit.VectorLoop;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Bound;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;

/**
 * Runs a kernel of either arity in every way there is. JUnit compares floats as we need: by their
 * bits, with all NaNs equal.
 */
public final class Paths {
  private Paths() {}

  public static float[] java(Kernel kernel, float[] x, float[] y) {
    float[] out = new float[x.length];
    for (int i = 0; i < out.length; i++) {
      out[i] =
          switch (kernel) {
            case UnaryKernel unary -> unary.apply(x[i]);
            case BinaryKernel binary -> binary.apply(x[i], y[i]);
          };
    }
    return out;
  }

  public static float[] host(Kernel kernel, float[] x, float[] y) {
    float[] out = new float[x.length];
    switch (kernel) {
      case UnaryKernel unary -> unary.apply(x, out);
      case BinaryKernel binary -> binary.apply(x, y, out);
    }
    return out;
  }

  public static Counters chip(Device device, Kernel kernel, float[] x, float[] y, float[] out) {
    return switch (kernel) {
      case UnaryKernel unary -> device.run(unary, x, out);
      case BinaryKernel binary -> device.run(binary, x, y, out);
    };
  }

  /**
   * The evaluator, the emitted loop at 128, 256 and 512 bits, and both engines, against the Java
   * method.
   */
  public static void assertAllAgree(Kernel kernel, ChipConfig config, int length, long seed) {
    float[] x = Inputs.mixed(length, seed);
    float[] y = Inputs.mixed(length, ~seed);
    float[] expected = java(kernel, x, y);
    Bound bound = kernel.bound();
    Graph graph = bound.lifted().graph();
    for (int lanes : new int[] {1, 4, 8, 16}) {
      float[] out = new float[length];
      VectorLoop loop = lanes < 4 ? VectorLoop.evaluating(graph) : new VectorLoop(graph, lanes);
      int done = VectorLoop.done(loop.with(bound.parameters()).run(x, 0, y, 0, out, 0, length));
      assertThat(done).isEqualTo(length - length % lanes);
      assertArrayEquals(Arrays.copyOf(expected, done), Arrays.copyOf(out, done), lanes + " lanes");
    }
    assertChipAgrees(kernel, config, x, y);
  }

  public static void assertChipAgrees(Kernel kernel, ChipConfig config, float[] x, float[] y) {
    float[] expected = java(kernel, x, y);
    try (Device fast = Device.open(config, Engine.FAST);
        Device interpreter = Device.open(config, Engine.INTERPRETER)) {
      float[] out = new float[x.length];
      Counters specified = chip(interpreter, kernel, x, y, out);
      assertArrayEquals(expected, out, "interpreter");
      Arrays.fill(out, 12345f);
      assertThat(fast.prepare(kernel, 0)).isEqualTo(Engine.FAST);
      assertThat(chip(fast, kernel, x, y, out)).isEqualTo(specified);
      assertArrayEquals(expected, out, "fast path");
    }
  }
}
