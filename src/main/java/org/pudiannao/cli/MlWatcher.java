package org.pudiannao.cli;

import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.ml.Learner;

/** Shows a bar for training and then one for predicting, and keeps the longest program. */
final class MlWatcher implements Learner.Listener, AutoCloseable {
  private static final int STEPS = 1000;

  /** Some 10 MB of assembly, which the assembler still reads. */
  private static final int MOST_INSTRUCTIONS = 50_000;

  private final String name;
  private Progress bar;
  private long shown;
  private @Nullable MluProgram longest;
  private long mostCycles;

  MlWatcher(String name) {
    this.name = name;
    bar = new Progress(name + ", training", STEPS);
  }

  @Override
  public void trained(double share) {
    long steps = (long) (share * STEPS);
    bar.advance(steps - shown);
    shown = steps;
  }

  void startPredicting() {
    bar.close();
    bar = new Progress(name + ", predicting", STEPS);
    shown = 0;
  }

  @Override
  public void predicted(double share) {
    trained(share);
  }

  @Override
  public void ran(MluProgram program, long cycles) {
    if (cycles <= mostCycles) return;
    longest = program;
    mostCycles = cycles;
  }

  String assembly() {
    if (longest == null) throw new IllegalArgumentException("the MLU had nothing to run");
    return longest.toAssembly(MOST_INSTRUCTIONS);
  }

  @Override
  public void close() {
    bar.close();
  }
}
