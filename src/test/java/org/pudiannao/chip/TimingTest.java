package org.pudiannao.chip;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pudiannao.Inputs;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Program;
import org.pudiannao.isa.Scoreboard;
import org.pudiannao.kernel.UnaryKernel;

class TimingTest {
  private static final ChipProgram BRANCHY =
      ChipProgram.of(UnaryKernel.of(x -> x > 0 ? (x * x + 1) / (x + 2) : Math.abs(x) * 3 - x * x));

  /** Lays every wave out cycle by cycle, from its start on the timeline. */
  @Test
  void wavesNeverShareASlotOrARegisterAndTheCyclesAddUp() {
    for (int seed = 0; seed < 60; seed++) {
      ChipConfig config = randomChip(new SplittableRandom(seed));
      Probe probe = new Probe().withTimeline();
      try (Device device = Device.open(config, Engine.INTERPRETER)) {
        Run run = device.start(BRANCHY, ElementType.F32, probe);
        MemorySegment data = MemorySegment.ofArray(Inputs.mixed(500, seed));
        Counters counters = run.feed(List.of(data), data).counters();
        check(run.compilation().program(), config, probe.timeline(), counters, run.plan());
      }
    }
  }

  private static void check(
      Program program, ChipConfig config, List<Probe.Event> events, Counters counters, Plan plan) {
    Map<String, Integer> taken = new HashMap<>();
    int[] inFlight = new int[(int) counters.cycles()];
    BitSet issuing = new BitSet();
    int due = 0;
    long waited = 0;
    long drained = 0;
    for (Probe.Event wave : events) {
      if (wave.name().equals("DMA wait")) waited += wave.end() - wave.start();
      if (!wave.name().startsWith("wave")) continue;
      drained = wave.end();
      for (long cycle = wave.start(); cycle < wave.end(); cycle++) inFlight[(int) cycle]++;
      Scoreboard scoreboard = new Scoreboard(config.pe());
      for (Bundle bundle : program.bundles()) {
        int cycle = (int) wave.start() + scoreboard.issue(bundle);
        issuing.set(due + cycle - (int) wave.start());
        for (Instruction one : bundle.instructions()) {
          assertThat(taken.merge(cycle + " " + one.unit(), 1, Integer::sum))
              .isLessThanOrEqualTo(config.pe().slots(one.unit()));
        }
      }
      due += plan.interval();
    }
    int most = Arrays.stream(inFlight).max().orElseThrow();
    assertThat(most * program.uses(Bank.STORAGE))
        .isLessThanOrEqualTo(config.get(Setting.REGISTERS));
    assertThat(counters.array().bundles()).isEqualTo(issuing.cardinality());
    assertThat(counters.dmaWaitCycles()).isEqualTo(waited + counters.cycles() - drained);
  }

  /** Only the fast path skips the periods. */
  @Test
  void skippingPeriodsChangesNoCounter() {
    for (int seed = 0; seed < 40; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      Engines.both(BRANCHY, randomChip(random), Inputs.mixed(random.nextInt(1, 2500), seed));
    }
  }

  @Test
  void aLongRunStartsAWaveEveryInterval() {
    ChipConfig quickDma =
        ChipConfig.DEFAULT.with(Setting.DMA_LATENCY, 0).with(Setting.DMA_BYTES_PER_CYCLE, 4096);
    ChipProgram program =
        Engines.assemble("load r0, in0; fmul r0, r0, r0; fmul r0, r0, r0; store r0");
    long some = Engines.both(program, quickDma, new float[10 * 1024]).counters().cycles();
    long more = Engines.both(program, quickDma, new float[20 * 1024]).counters().cycles();
    // The load and the store, 10 cycles apart, would collide at an interval of 2.
    assertThat(more - some).isEqualTo(40 * 3);
  }

  @Test
  void simdInstructionsWaitForThePorts() {
    ChipProgram program =
        Engines.assemble(".temps 2; v.mov t0, in0; v.mov t1, 1.0; v.fma out, t0, t1, in0");
    try (Device two = Device.open();
        Device one = Device.open(ChipConfig.DEFAULT.with(Setting.OUTPUT_PORTS, 1), Engine.FAST)) {
      // The second move issues in cycle 1 and takes 2 + 1 + 2; the fma 2 + 4 + 2 after its last
      // beat.
      assertThat(two.start(program, ElementType.F32).plan().waveCycles()).isEqualTo(6 + 1 + 8);
      assertThat(one.start(program, ElementType.F32).plan().waveCycles()).isEqualTo(6 + 2 + 8);
    }
  }

  private static ChipConfig randomChip(SplittableRandom random) {
    return ChipConfig.DEFAULT
        .with(Setting.ROWS, random.nextInt(1, 4))
        .with(Setting.COLUMNS, random.nextInt(1, 6))
        .with(Setting.REGISTERS, 4 << random.nextInt(4))
        .with(Setting.FLOAT_SLOTS, random.nextInt(1, 3))
        .with(Setting.COLD_BYTES, random.nextInt(16, 400))
        .with(Setting.OUTPUT_BYTES, random.nextInt(16, 400))
        .with(Setting.DMA_LATENCY, random.nextInt(20))
        .with(Setting.DMA_BYTES_PER_CYCLE, random.nextInt(1, 40));
  }
}
