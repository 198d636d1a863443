package org.pudiannao.study;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.ChipProgram;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;

/** What was run, on which chip, for which numbers of elements, in rising order. */
public record Study(ChipConfig config, List<Integer> sizes, List<Trial> trials) {
  /** Runs every function in both types, on all cores, and says whenever one of those is done. */
  public static Study run(
      List<Specimen> specimens,
      ChipConfig config,
      List<Integer> sizes,
      long seed,
      Runnable progress) {
    List<Integer> rising = sizes.stream().distinct().sorted().toList();
    specimens.forEach(specimen -> checkFits(specimen, config));
    List<Future<Trial>> trials = new ArrayList<>();
    try (var cores = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
      for (ElementType type : ElementType.values()) {
        for (Specimen specimen : specimens) {
          trials.add(
              cores.submit(() -> new Bench(specimen, type, config, rising, seed).run(progress)));
        }
      }
    }
    return new Study(config, rising, trials.stream().map(Study::outcome).toList());
  }

  /** The other methods are measured against SIMT, so without it there is nothing to wait for. */
  private static void checkFits(Specimen specimen, ChipConfig config) {
    try (Device device = Device.open(config, Engine.INTERPRETER)) {
      device.start(ChipProgram.of(specimen.kernel()), ElementType.F32);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(specimen.name() + ": " + e.getMessage(), e);
    }
  }

  private static Trial outcome(Future<Trial> trial) {
    if (trial.state() == Future.State.SUCCESS) return trial.resultNow();
    if (trial.exceptionNow() instanceof IllegalArgumentException refusal) throw refusal;
    throw new IllegalStateException(trial.exceptionNow());
  }
}
