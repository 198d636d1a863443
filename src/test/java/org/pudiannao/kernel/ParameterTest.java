package org.pudiannao.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.graph.Graph;
import org.pudiannao.vecmath.VecMath;

/** What a function reads from around it is never stale, and seldom costs new code. */
class ParameterTest {
  private static final float[] IN = Inputs.mixed(300, 5);
  private static float changing;

  /** Asserts that vector code serves, and gives the Java method's bits. */
  private static void check(UnaryKernel kernel) {
    assertThat(kernel.warmUp()).isTrue();
    assertThat(kernel.tiers().loopFor(false, IN.length, 0, IN)).isNotNull();
    assertArrayEquals(Paths.java(kernel, IN, IN), Paths.host(kernel, IN, IN));
  }

  private static int graphsOf(int kernels, IntFunction<UnaryKernel> maker) {
    Set<Graph> graphs = new HashSet<>();
    for (int i = 0; i < kernels; i++) {
      UnaryKernel kernel = maker.apply(i);
      check(kernel);
      graphs.add(kernel.bound().lifted().graph());
    }
    return graphs.size();
  }

  @Test
  void capturedNumbersShareOneGraph() {
    IntFunction<UnaryKernel> maker =
        i -> {
          float a = IN[IN.length - 1 - i];
          boolean odd = i % 2 == 1;
          float[] pair = {i, -a};
          return UnaryKernel.of(x -> a > 0 && odd ? a * x + pair[0] : ((int) x << i) + pair[1]);
        };
    assertThat(graphsOf(100, maker)).isOne();
  }

  @Test
  void clampingToCapturedBoundsSharesOneGraph() {
    assertThat(graphsOf(20, i -> UnaryKernel.of(x -> Math.clamp(x, -1f - i, 1f + i)))).isOne();
  }

  @Test
  void onlyALoopsCountTellsGraphsApart() {
    IntFunction<UnaryKernel> maker =
        i -> {
          int count = 2 + i % 2;
          float step = i;
          return UnaryKernel.of(
              x -> {
                for (int trip = 0; trip < count; trip++) x = x * 0.5f + step;
                return x;
              });
        };
    assertThat(graphsOf(10, maker)).isEqualTo(2);
  }

  @Test
  void eachTableHasItsOwnGraph() {
    IntFunction<UnaryKernel> maker =
        i -> {
          int[] table = IntStream.range(i % 2, 4 + i % 2).toArray();
          return UnaryKernel.of(x -> table[(int) x & 3]);
        };
    assertThat(graphsOf(6, maker)).isEqualTo(2);
  }

  static class Scale implements FloatUnaryOperator {
    private static final long serialVersionUID = 1;
    float factor = 2;

    @Override
    public float applyAsFloat(float x) {
      return x * factor + offset();
    }

    float offset() {
      return changing;
    }
  }

  static final class Shifted extends Scale {
    private static final long serialVersionUID = 1;

    @Override
    float offset() {
      return super.offset() + 7;
    }
  }

  @Test
  void fieldsAreReadAtEachCall() {
    Scale[] scale = {new Scale()};
    UnaryKernel kernel = UnaryKernel.of(x -> scale[0].applyAsFloat(x));
    check(kernel);
    Graph first = kernel.bound().lifted().graph();
    Graph withConstants = kernel.lifted().graph();
    scale[0].factor = 3;
    changing = 5;
    assertThat(Paths.host(kernel, IN, IN)).containsSequence(IN[0] * 3 + 5, IN[1] * 3 + 5);
    assertThat(kernel.bound().lifted().graph()).isSameAs(first);
    assertThat(kernel.lifted().graph()).isNotSameAs(withConstants);

    scale[0] = new Shifted();
    assertThat(Paths.host(kernel, IN, IN)).containsSequence(IN[0] * 2 + 12, IN[1] * 2 + 12);
    check(kernel);
  }

  @Test
  @SuppressWarnings("UnnecessaryMethodReference") // it is under test
  void functionsAndKernelsCompose() {
    FloatUnaryOperator bound = new Shifted()::applyAsFloat;
    UnaryKernel inner = UnaryKernel.of(new Scale());
    IntFunction<UnaryKernel> maker =
        i -> {
          FloatUnaryOperator add = x -> x + i;
          return UnaryKernel.of(
              x -> VecMath.ATAN.apply(inner.apply(add.applyAsFloat(bound.applyAsFloat(x)))));
        };
    assertThat(graphsOf(3, maker)).isOne();
  }

  @Test
  void aKernelThatReadsItsOutputBehavesAsTheLoop() {
    float[] data = new float[100_000];
    UnaryKernel kernel = UnaryKernel.of(x -> x + data[0] + 1);
    assertThat(kernel.warmUp()).isTrue();
    kernel.parallel(work -> new Thread(work).start()).apply(data, data);
    assertThat(data).startsWith(1, 2, 2).endsWith(2).containsOnly(1, 2);
  }
}
