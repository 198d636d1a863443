package org.pudiannao.chip;

import java.util.BitSet;
import java.util.List;

/**
 * The PE array's pace. A wave starts a whole number of intervals after the one before, when their
 * slots cannot collide, or else once that one has drained.
 *
 * <p>Every cycle by which a wave starts late is the DMA's doing, even if earlier waves go on
 * issuing. So the array's own cycles are counted as if each wave had started when it was due.
 */
final class Waves implements Pace {
  private final Executable executable;
  private final Plan plan;
  private final Timeline timeline;
  private final BitSet busy;

  /** The cycles from the last wave's start on in which some wave issues. */
  private BitSet pending = new BitSet();

  private long lastStart;
  private long waves;
  private long issuing;
  private long active;

  Waves(Executable executable, Plan plan, Timeline timeline) {
    this.executable = executable;
    this.plan = plan;
    this.timeline = timeline;
    this.busy = executable.timing.busy();
    this.lastStart = -plan.waveCycles();
  }

  @Override
  public Done take(int elements, long loadedAt, long roomAt) {
    long notBefore = Math.max(loadedAt, roomAt - executable.timing.firstOutputAt());
    for (int at = 0; at < elements; at += plan.waveElements()) start(notBefore);
    return new Done(lastStart + executable.timing.inputsReadAt(), lastStart + plan.waveCycles());
  }

  private void start(long notBefore) {
    int length = plan.waveCycles();
    long intervals = Math.max(1, Math.ceilDiv(notBefore - lastStart, plan.interval()));
    long start = Math.max(notBefore, lastStart + Math.min(length, intervals * plan.interval()));
    int due = waves == 0 ? length : plan.interval();
    pending = pending.get(due, length);
    issuing -= pending.cardinality();
    pending.or(busy);
    issuing += pending.cardinality();
    active += due;
    if (timeline.isOpen()) {
      if (start > lastStart + due) timeline.add("next wave", "DMA wait", lastStart + due, start);
      timeline.add(
          "window " + waves % plan.wavesInFlight(), "wave " + waves, start, start + length);
    }
    lastStart = start;
    waves++;
  }

  @Override
  public long issuing() {
    return issuing;
  }

  @Override
  public long active() {
    return active;
  }

  @Override
  public long instructions() {
    return waves * executable.instructions;
  }

  @Override
  public Object state(long now) {
    return List.of(lastStart - now, pending);
  }
}
