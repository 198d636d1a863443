package org.pudiannao.systolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.systolic.Memory.Buffer;

class CountsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "scale-sim.csv")
  void theSerialScheduleAgreesWithScaleSim(
      int rows,
      int columns,
      String dataflow,
      String sizes,
      long lastCycle,
      long ifmapReads,
      long filterReads) {
    int[] s = Arrays.stream(sizes.split(" ")).mapToInt(Integer::parseInt).toArray();
    Layer layer =
        s.length == 3
            ? new Gemm("gemm", s[0], s[1], s[2])
            : new Conv(
                "conv",
                1,
                s[4],
                s[5],
                1,
                Window.of(s[0], s[2], s[6], 0).roundedUp(),
                Window.of(s[1], s[3], s[6], 0).roundedUp());
    Dataflow flow =
        dataflow.equals("os") ? Dataflow.OS : dataflow.equals("ws") ? Dataflow.WS : Dataflow.IS;
    Counts counts =
        count(
            Accelerator.DEFAULT
                .withArray(rows, columns)
                .withDataflow(flow)
                .withSchedule(Schedule.SERIAL),
            layer);
    long drain = flow == Dataflow.OS ? counts.folds() * rows : 0;
    assertThat(counts.cycles().total()).isEqualTo(lastCycle + 1 + drain);
    assertThat(counts.accesses().ifmapReads()).isEqualTo(ifmapReads);
    assertThat(counts.accesses().filterReads()).isEqualTo(filterReads);
  }

  @Test
  void moreSramOrBandwidthOrOverlapNeverMakesAnythingWorse() {
    for (int seed = 0; seed < 3000; seed++) {
      Random random = new Random(seed);
      Accelerator design = Cases.design(random);
      Layer layer = Cases.layer(random);
      Memory memory = design.memory();
      List<Memory> better =
          new ArrayList<>(List.of(memory.withBandwidth(memory.bandwidth() * 1.1)));
      for (Buffer buffer : Buffer.values()) {
        better.add(memory.with(buffer, memory.bytes(buffer) + random.nextInt(1, 200)));
      }
      Counts before = count(design, layer);
      for (Memory more : better) {
        double[] after = costs(count(design.withMemory(more), layer));
        for (int i = 0; i < after.length; i++)
          assertThat(after[i]).isLessThanOrEqualTo(costs(before)[i]);
      }
      long cycles = before.cycles().total();
      assertThat(count(design.withSchedule(Schedule.OVERLAPPED), layer).cycles().total())
          .isLessThanOrEqualTo(cycles);
      assertThat(cycles + 1e-3).isGreaterThan(before.dram().bytes() / memory.bandwidth());
      Memory enough = memory.withBandwidth(before.dram().bandwidthNeeded());
      assertThat(count(design.withMemory(enough), layer).cycles().stall()).isZero();
    }
  }

  /** 10×8×12 on 4×4, with room for 100 ifmap elements, 30 filter elements and 25 sums. */
  @ParameterizedTest
  @CsvSource({"WS, 140, 96, 60, 140", "OS, 140, 168, 0, 80", "IS, 120, 228, 28, 108"})
  void trafficWorkedByHand(Dataflow dataflow, long ifmap, long filter, long spilled, long written) {
    Accelerator design = Accelerator.DEFAULT.withArray(4, 4).withDataflow(dataflow);
    Counts counts =
        count(design.withMemory(new Memory(200, 60, 100, 0.5)), new Gemm("gemm", 10, 8, 12));
    Traffic dram = counts.dram();
    assertThat(dram)
        .isEqualTo(
            new Traffic(
                ifmap,
                filter,
                spilled,
                written,
                ifmap + filter + 4 * spilled,
                4 * written,
                dram.bandwidthNeeded()));
    assertThat(counts.cycles().total()).isEqualTo(2 * dram.bytes());
  }

  @Test
  void aConvolutionFetchesItsInputOnceIfTheLinesUnderItsFilterFit() {
    Layer layer = new Conv("conv", 1, 1, Window.of(100, 3, 1, 1));
    Memory lines = Memory.DEFAULT.with(Buffer.IFMAP, 2 * 300);
    assertThat(count(Accelerator.DEFAULT.withMemory(lines), layer).dram().ifmapReads())
        .isEqualTo(100 * 100);
    Memory none = Memory.DEFAULT.with(Buffer.IFMAP, 1);
    assertThat(count(Accelerator.DEFAULT.withMemory(none), layer).dram().ifmapReads())
        .isEqualTo(298 * 298);
  }

  @Test
  void windowsKnowWhatTheyRead() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      Window window = Cases.window(random);
      List<Integer> read = new ArrayList<>();
      for (int output = 0; output < window.outputs(); output++) {
        for (int tap = 0; tap < window.filter(); tap++) read.add(window.position(output, tap));
      }
      read.removeIf(position -> position < 0 || position >= window.input());
      assertThat(window.taps()).isEqualTo(read.size());
      assertThat(window.touched()).isEqualTo(read.stream().distinct().count());
      Window same =
          Window.same(window.input(), window.filter(), window.stride(), window.dilation());
      assertThat(same.outputs()).isEqualTo(Math.ceilDiv(window.input(), window.stride()));
    }
  }

  /**
   * With positive operands, a latch that is not zero hands a value on. The 3×2 tile itself shifts
   * in or out.
   */
  @ParameterizedTest
  @EnumSource
  void stepsBetweenPesAreThoseOfTheClockedMesh(Dataflow dataflow) {
    Layer layer =
        dataflow == Dataflow.OS
            ? new Gemm("gemm", 3, 2, 5)
            : dataflow == Dataflow.WS ? new Gemm("gemm", 5, 2, 3) : new Gemm("gemm", 2, 5, 3);
    long[] steps = {dataflow == Dataflow.OS ? 2 * (3 + 2 + 1) : 2 * (0 + 1 + 2)};
    Counts counts =
        new Simulator(Accelerator.DEFAULT.withArray(4, 3).withDataflow(dataflow))
            .clocked(
                layer,
                ones(layer.ifmapShape()),
                ones(layer.filterShape()),
                state -> {
                  for (int pe = 0; pe < 12; pe++) {
                    if (pe % 3 < 2 && state.word(Register.EAST, pe / 3, pe % 3) != 0) steps[0]++;
                    if (pe / 3 < 3 && state.word(Register.SOUTH, pe / 3, pe % 3) != 0) steps[0]++;
                  }
                })
            .counts();
    assertThat(counts.accesses().peToPe()).isEqualTo(steps[0]);
  }

  /** In millions; the papers round them further. */
  @ParameterizedTest
  @CsvSource({
    "ALEXNET, 724",
    "VGG16, 15470",
    "RESNET18, 1814",
    "RESNET50, 3858",
    "MOBILENET, 569",
    "BERT, 48318"
  })
  void knownNetworksHaveTheirKnownMacs(KnownNetwork known, long millions) {
    assertThat(Math.round(Counts.total(known.network().counts(Accelerator.DEFAULT)).macs() / 1e6))
        .isEqualTo(millions);
  }

  @Test
  void countsAreRefusedBeforeTheyWrap() {
    assertThat(count(Accelerator.DEFAULT, new Gemm("big", 1 << 20, 1 << 20, 1 << 20)).macs())
        .isEqualTo(1L << 60);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Gemm("big", 1 << 21, 1 << 21, 1 << 21));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> count(Accelerator.DEFAULT, new Gemm("thin", 1L << 62, 1, 1)))
        .withMessage("'thin' is too large: its counts do not fit in 64 bits");
    Counts large = count(Accelerator.DEFAULT, new Gemm("big", 1 << 20, 1 << 20, 1 << 20));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Counts.total(Collections.nCopies(8, large)));
  }

  private static Counts count(Accelerator design, Layer layer) {
    return new Simulator(design).counts(layer);
  }

  private static double[] costs(Counts counts) {
    Traffic dram = counts.dram();
    return new double[] {
      (double) counts.cycles().total(),
      (double) dram.ifmapReads(),
      (double) dram.filterReads(),
      (double) dram.ofmapReads(),
      (double) dram.ofmapWrites(),
      dram.bandwidthNeeded()
    };
  }

  private static Tensor ones(long[] shape) {
    Tensor tensor = Tensor.zeros(DataType.INT8, shape);
    tensor.segment().fill((byte) 1);
    return tensor;
  }
}
