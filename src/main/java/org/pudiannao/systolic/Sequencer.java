package org.pudiannao.systolic;

import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives folds through a mesh, cycle by cycle, and counts the cycles as they pass. */
final class Sequencer implements MeshState {
  /** The cycles that have one cause. */
  private static final class Cause {
    long cycles;
  }

  /** What is due in a coming cycle. */
  private static final class Slot {
    /** The stationary register that starts a step down the first column, or −1. */
    int shifting = -1;

    /** The fold whose results are then complete at the bottom. */
    @Nullable Fold finished;

    int index;
  }

  private final Accelerator design;
  private final int rows;
  private final int columns;
  private final Mesh mesh;
  private final Ports ports;
  private final Consumer<MeshState> observer;
  private final Skew west;
  private final Skew north;
  private final Skew south;
  private final ControlLine propagateLine;
  private final ControlLine shift0;
  private final ControlLine shift1;
  private final int[] words;
  private final Slot[] slots;
  private final Cause load = new Cause();
  private final Cause fill = new Cause();
  private final Cause compute = new Cause();
  private final Cause drain = new Cause();
  private long now;
  private int inFlight;
  private boolean propagate;

  Sequencer(Accelerator design, Mesh mesh, Consumer<MeshState> observer) {
    this.design = design;
    this.mesh = mesh;
    this.observer = observer;
    rows = design.rows();
    columns = design.columns();
    ports = mesh.ports();
    west = new Skew(rows);
    north = new Skew(columns);
    south = new Skew(columns);
    propagateLine = new ControlLine(ports.propagate, columns);
    shift0 = new ControlLine(ports.shift[0], columns);
    shift1 = new ControlLine(ports.shift[1], columns);
    words = new int[Math.max(rows, columns)];
    slots = new Slot[Integer.highestOneBit(2 * rows + columns) << 1];
    for (int i = 0; i < slots.length; i++) slots[i] = new Slot();
  }

  Cycles run(Iterator<? extends Fold> folds) {
    if (design.dataflow() == Dataflow.OS) keepOutputs(folds);
    else keepOperands(folds);
    return new Cycles(load.cycles, fill.cycles, compute.cycles, drain.cycles, 0);
  }

  private void keepOperands(Iterator<? extends Fold> folds) {
    Fold loaded = null;
    while (loaded != null || folds.hasNext()) {
      Fold fold = loaded;
      if (fold == null) {
        fold = folds.next();
        for (int step = 0; step < rows; step++) {
          preload(fold, step);
          tick(load);
        }
      }
      propagate = !propagate;
      loaded = overlaps(folds) ? folds.next() : null;
      int beats = fold.beats();
      for (int beat = 0; beat < beats || (loaded != null && beat < rows); beat++) {
        if (loaded != null && beat < rows) preload(loaded, beat);
        if (beat < beats) {
          feedWest(fold, beat);
          expect(fold, beat, rows - 1);
        }
        tick(beat < beats ? compute : load);
      }
      if (loaded == null) empty();
    }
  }

  private void keepOutputs(Iterator<? extends Fold> folds) {
    while (folds.hasNext()) {
      Fold fold = folds.next();
      int beats = fold.beats();
      int least = now > 0 && design.schedule() == Schedule.OVERLAPPED ? rows : 0;
      for (int beat = 0; beat < Math.max(beats, least); beat++) {
        if (beat < beats) {
          feedWest(fold, beat);
          feedNorth(fold, beat);
        }
        tick(beat < beats ? compute : drain);
      }
      propagate = !propagate;
      // The outputs start down a column once the new propagate bit has reached its foot.
      for (int step = 0; step < rows; step++) {
        slot(rows - 1 + step).shifting = Pe.passing(propagate);
        expect(fold, rows - 1 - step, rows - 1 + step);
      }
      if (!overlaps(folds)) empty();
    }
  }

  private boolean overlaps(Iterator<?> folds) {
    return design.schedule() == Schedule.OVERLAPPED && folds.hasNext();
  }

  /** The bottom row's values go in first. */
  private void preload(Fold fold, int step) {
    feedNorth(fold, rows - 1 - step);
    slot(0).shifting = Pe.passing(propagate);
  }

  private void feedWest(Fold fold, int beat) {
    fold.west(beat, words);
    west.put(words);
  }

  private void feedNorth(Fold fold, int index) {
    fold.north(index, words);
    north.put(words);
  }

  /** Notes that a vector of results leaves the first column after a delay. */
  private void expect(Fold fold, int index, int delay) {
    Slot slot = slot(delay + columns - 1);
    slot.finished = fold;
    slot.index = index;
    inFlight++;
  }

  private void empty() {
    for (int i = 0; inFlight > 0; i++) tick(i < rows - 1 ? fill : drain);
  }

  private void tick(Cause cause) {
    Slot slot = slot(0);
    west.stagger(ports.west);
    north.stagger(design.dataflow() == Dataflow.OS ? ports.north : ports.load);
    propagateLine.push(propagate);
    shift0.push(slot.shifting == 0);
    shift1.push(slot.shifting == 1);
    mesh.clock();
    south.pass(ports.south);
    if (slot.finished != null) {
      south.align(words);
      slot.finished.south(slot.index, words);
      inFlight--;
    }
    slot.finished = null;
    slot.shifting = -1;
    observer.accept(this);
    cause.cycles++;
    now++;
  }

  private Slot slot(int delay) {
    return slots[(int) (now + delay) & (slots.length - 1)];
  }

  @Override
  public long cycle() {
    return now;
  }

  @Override
  public int word(Register register, int row, int column) {
    return mesh.word(register, Objects.checkIndex(row, rows), Objects.checkIndex(column, columns));
  }

  @Override
  public double value(Register register, int row, int column) {
    return design.type().value(word(register, row, column));
  }

  @Override
  public boolean propagate(int row, int column) {
    return mesh.propagate(Objects.checkIndex(row, rows), Objects.checkIndex(column, columns));
  }
}
