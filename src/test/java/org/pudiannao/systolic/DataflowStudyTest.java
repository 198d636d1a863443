package org.pudiannao.systolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.systolic.DataflowStudy.Outcome;

class DataflowStudyTest {
  @Test
  void everyDatapathComputesTheProduct() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Accelerator design = Cases.design(random);
      int k = random.nextInt(1, 14);
      Layer layer =
          random.nextBoolean()
              ? new Gemm("gemm", random.nextInt(1, 9), random.nextInt(1, 9), k)
              : DataflowStudy.convolution("conv", k + random.nextInt(20), k);
      Tensor ifmap = Tensor.random(design.type(), seed, layer.ifmapShape());
      Tensor filter = Tensor.random(design.type(), ~seed, layer.filterShape());
      for (Datapath datapath : Datapath.values()) {
        Outcome outcome = new DataflowStudy(design, layer).run(datapath, ifmap, filter);
        assertThat(outcome.macs()).isEqualTo(layer.macs());
        assertThat(Reference.check(layer, ifmap, filter, outcome.ofmap()).wrong())
            .as("%s, seed %s", datapath, seed)
            .isZero();
      }
    }
  }

  /** Eight outputs of four weights. */
  @ParameterizedTest
  @CsvSource({
    "MAC, 32, 32, 32, 24, 32, 1",
    "MAC_OS, 32, 32, 32, 0, 8, 4",
    "MAC_WS, 32, 32, 4, 24, 32, 8",
    "LINE_OS, 8, 32, 8, 0, 8, 4",
    "LINE_WS, 11, 11, 4, 0, 8, 8"
  })
  void aConvolutionReusesWhatStaysAndWhatIsShared(
      Datapath datapath,
      long cycles,
      long inputs,
      long weights,
      long sumsRead,
      long sumsWritten,
      double temporal) {
    Outcome outcome = run(datapath, 4, DataflowStudy.convolution("conv", 11, 4));
    assertThat(outcome.cycles()).isEqualTo(cycles);
    assertThat(outcome.accesses())
        .extracting(
            Accesses::ifmapReads,
            Accesses::filterReads,
            Accesses::ofmapReads,
            Accesses::ofmapWrites)
        .containsExactly(inputs, weights, sumsRead, sumsWritten);
    assertThat(outcome.temporalReuse()).isEqualTo(temporal);
  }

  /** 2×4×4 on 4×4: a tree has two levels, and a systolic row or column three steps. */
  @ParameterizedTest
  @CsvSource({
    "K_TREE, 10, 48, 1",
    "K_SYSTOLIC, 11, 24, 1",
    "N_DIRECT, 8, 0, 4",
    "N_SYSTOLIC, 11, 24, 4",
    "K_TREE_N_DIRECT, 4, 48, 4",
    "K_TREE_N_SYSTOLIC, 7, 72, 4",
    "K_SYSTOLIC_N_DIRECT, 5, 24, 4",
    "K_SYSTOLIC_N_SYSTOLIC, 8, 48, 4",
    "MESH_WS, 12, 72, 4"
  })
  void wiringTradesLatencyForSteps(Datapath datapath, long cycles, long steps, double spatial) {
    Outcome outcome = run(datapath, 4, new Gemm("gemm", 2, 4, 4));
    assertThat(outcome.cycles()).isEqualTo(cycles);
    assertThat(outcome.accesses().peToPe()).isEqualTo(steps);
    assertThat(outcome.spatialReuse()).isEqualTo(spatial);
  }

  @Test
  void twoByTwoTakesFourStagesOrSixWithItsPreload() {
    Layer layer = new Gemm("gemm", 2, 2, 2);
    assertThat(run(Datapath.K_SYSTOLIC_N_SYSTOLIC, 2, layer).cycles()).isEqualTo(4);
    assertThat(run(Datapath.MESH_WS, 2, layer).cycles()).isEqualTo(6);
  }

  private static Outcome run(Datapath datapath, int side, Layer layer) {
    return new DataflowStudy(Accelerator.DEFAULT.withArray(side, side), layer)
        .run(
            datapath,
            Tensor.random(DataType.INT8, 1, layer.ifmapShape()),
            Tensor.random(DataType.INT8, 2, layer.filterShape()));
  }
}
