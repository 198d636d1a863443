package org.pudiannao.systolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnginesTest {
  private static final double[] SPECIAL = {
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0, 1e-30, -1e-30, 3e38
  };

  @Test
  void allEnginesAgreeWithEachOtherAndTheReference() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Accelerator design = Cases.design(random);
      Layer layer = Cases.layer(random);
      Tensor ifmap = Tensor.random(design.type(), seed, layer.ifmapShape());
      Tensor filter = Tensor.random(design.type(), ~seed, layer.filterShape());
      Tensor ofmap = agreedResult(design, layer, ifmap, filter);
      assertThat(Reference.check(layer, ifmap, filter, ofmap).wrong()).as("seed %s", seed).isZero();
    }
  }

  @Test
  void theyAgreeOnInfinitiesZerosAndNans() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Accelerator design = Cases.design(random).withType(DataType.F32);
      Layer layer = Cases.layer(random);
      agreedResult(
          design, layer, special(random, layer.ifmapShape()), special(random, layer.filterShape()));
    }
  }

  /** Past each block size of the values engine, with folds shorter and longer than a block. */
  @ParameterizedTest
  @CsvSource({
    "F32, WS, 7, 9, 20, 600",
    "F32, IS, 300, 3, 5, 700",
    "BF16, OS, 4, 7, 18, 530",
    "INT8, WS, 8, 7, 17, 2100",
    "F16, WS, 8, 530, 17, 3",
    "INT8, OS, 8, 7, 1100, 3",
    "F32, WS, 7, 31, 70, 2100",
    "F32, OS, 4, 31, 70, 2100",
    "INT8, IS, 8, 31, 70, 1100",
    "F32, WS, 8, 2100, 3, 3",
    "F32, IS, 8, 7, 1100, 11",
    "F32, WS, 8, 1, 2100, 20",
    "INT8, IS, 8, 1, 5, 2100"
  })
  void theyAgreeOnLongAxes(DataType type, Dataflow dataflow, int rows, int m, int n, int k) {
    Accelerator design =
        Accelerator.DEFAULT.withArray(rows, 9).withDataflow(dataflow).withType(type);
    Layer layer = new Gemm("long", m, n, k);
    agreedResult(design, layer, Tensor.random(type, 1, m, k), Tensor.random(type, 2, k, n));
  }

  /** The right operand of these is packed where it lies, or would be but for one of their sizes. */
  @ParameterizedTest
  @CsvSource({"1, 1, 1, 0", "1, 3, 1, 0", "2, 1, 1, 0", "1, 1, 2, 0", "1, 1, 1, 1"})
  void theyAgreeOnPointwiseConvolutions(int batch, int groups, int stride, int padding) {
    Layer layer =
        new Conv(
            "1x1", batch, 12, 21, groups, Window.of(9, 1, 1, 0), Window.of(23, 1, stride, padding));
    agreedResult(
        Accelerator.DEFAULT.withArray(3, 9).withType(DataType.F32),
        layer,
        Tensor.random(DataType.F32, 1, layer.ifmapShape()),
        Tensor.random(DataType.F32, 2, layer.filterShape()));
  }

  /** Too many rows to clock, so each fold is summed here. */
  @Test
  void foldsLongerThanABlockAreSummedInOrder() {
    int rows = TileKernel.DEPTH + 76;
    int k = 2 * rows + 9;
    Tensor ifmap = Tensor.random(DataType.F32, 1, 31, k);
    Tensor filter = Tensor.random(DataType.F32, 2, k, 70);
    float[] expected = new float[31 * 70];
    for (int i = 0; i < expected.length; i++) {
      for (int from = 0; from < k; from += rows) {
        float sum = 0;
        for (int j = from; j < Math.min(k, from + rows); j++) {
          sum = Math.fma(ifmap.floats()[i / 70 * k + j], filter.floats()[j * 70 + i % 70], sum);
        }
        expected[i] += sum;
      }
    }
    Simulator simulator =
        new Simulator(Accelerator.DEFAULT.withArray(rows, 4).withType(DataType.F32));
    for (Simulator engine : List.of(simulator, simulator.scalar())) {
      assertThat(engine.values(new Gemm("tall", 31, 70, k), ifmap, filter).ofmap().floats())
          .containsExactly(expected);
    }
  }

  @Test
  void theVectorMeshMatchesItsTwinInEveryRegisterOfEveryCycle() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Simulator simulator = new Simulator(Cases.design(random));
      Layer layer = Cases.layer(random);
      assertThat(history(simulator, layer))
          .as("seed %s", seed)
          .isEqualTo(history(simulator.scalar(), layer));
    }
  }

  @Test
  void theOrderOfSummationIsTheDataflows() {
    Layer dot = new Gemm("dot", 1, 1, 4);
    Tensor ifmap = Tensor.of(new float[] {0x1p24f, 0, 1, 1}, 1, 4);
    Tensor ones = Tensor.of(new float[] {1, 1, 1, 1}, 4, 1);
    Accelerator design = Accelerator.DEFAULT.withArray(2, 2).withType(DataType.F32);
    assertThat(agreedResult(design, dot, ifmap, ones).floats()).containsExactly(0x1p24f + 2);
    assertThat(agreedResult(design.withDataflow(Dataflow.OS), dot, ifmap, ones).floats())
        .containsExactly(0x1p24f);
  }

  @Test
  void int8SumsAreExactAndWrapAsInt32() {
    int k = (1 << 17) + 3;
    byte[] bytes = new byte[k];
    Arrays.fill(bytes, (byte) -128);
    bytes[5] = 1;
    Simulator simulator = new Simulator(Accelerator.DEFAULT);
    Tensor sum =
        simulator
            .values(new Gemm("dot", 1, 1, k), Tensor.of(bytes, 1, k), Tensor.of(bytes, k, 1))
            .ofmap();
    assertThat(sum.ints()).containsExactly(Integer.MIN_VALUE + 2 * 128 * 128 + 1);
  }

  @Test
  void aConvolutionWorkedByHand() {
    Layer layer = new Conv("conv", 1, 1, 1, 1, Window.of(2, 2, 1, 0), new Window(3, 2, 2, 1, 1, 2));
    Tensor ifmap = Tensor.of(new byte[] {1, 2, 3, 4, 5, 6}, 1, 1, 2, 3);
    Tensor filter = Tensor.of(new byte[] {1, 10, 20, 100}, 1, 1, 2, 2);
    Tensor ofmap = agreedResult(Accelerator.DEFAULT.withArray(3, 2), layer, ifmap, filter);
    assertThat(ofmap.ints()).containsExactly(2 * 10 + 5 * 100, 2 + 5 * 20);
  }

  @ParameterizedTest
  @CsvSource({"INT8, 1", "F32, 0.001", "F32, NaN"})
  void theReferenceNoticesOneWrongElement(DataType type, double error) {
    Layer layer = new Gemm("gemm", 5, 6, 7);
    Tensor ifmap = Tensor.random(type, 1, 5, 7);
    Tensor filter = Tensor.random(type, 2, 7, 6);
    Tensor ofmap =
        new Simulator(Accelerator.DEFAULT.withType(type)).values(layer, ifmap, filter).ofmap();
    ofmap.set(11, ofmap.get(11) + error);
    assertThat(Reference.check(layer, ifmap, filter, ofmap).wrong()).isOne();
  }

  @Test
  void operandsMustSuitTheLayer() {
    Tensor square = Tensor.zeros(DataType.INT8, 2, 2);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new Simulator(Accelerator.DEFAULT).values(new Gemm("fc", 2, 3, 2), square, square))
        .withMessage("'fc' needs a filter of int8[2, 3], not int8[2, 2]");
  }

  private static Tensor agreedResult(Accelerator design, Layer layer, Tensor ifmap, Tensor filter) {
    Simulator simulator = new Simulator(design).withThreads(3);
    Simulator.Result specified = simulator.scalar().clocked(layer, ifmap, filter);
    assertThat(simulator.counts(layer)).as("%s on %s", layer, design).isEqualTo(specified.counts());
    for (Simulator.Result result :
        List.of(
            simulator.clocked(layer, ifmap, filter),
            simulator.values(layer, ifmap, filter),
            simulator.scalar().values(layer, ifmap, filter))) {
      assertThat(result.counts()).isEqualTo(specified.counts());
      long mismatch = result.ofmap().segment().mismatch(specified.ofmap().segment());
      assertThat(mismatch).as("%s on %s", layer, design).isEqualTo(-1);
    }
    return specified.ofmap();
  }

  private static Tensor special(Random random, long[] shape) {
    Tensor tensor = Tensor.random(DataType.F32, random.nextLong(), shape);
    for (int i = 0; i < tensor.size(); i += random.nextInt(1, 20)) {
      tensor.set(i, SPECIAL[random.nextInt(SPECIAL.length)]);
    }
    return tensor;
  }

  /** A digest of each cycle's registers. */
  private static List<Long> history(Simulator simulator, Layer layer) {
    Accelerator design = simulator.design();
    List<Long> history = new ArrayList<>();
    simulator.clocked(
        layer,
        Tensor.random(design.type(), 1, layer.ifmapShape()),
        Tensor.random(design.type(), 2, layer.filterShape()),
        state -> {
          long digest = 0;
          for (int row = 0; row < design.rows(); row++) {
            for (int column = 0; column < design.columns(); column++) {
              for (Register register : Register.values())
                digest = 31 * digest + state.word(register, row, column);
              digest = 31 * digest + (state.propagate(row, column) ? 1 : 0);
            }
          }
          history.add(digest);
        });
    return history;
  }
}
