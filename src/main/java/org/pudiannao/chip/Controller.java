package org.pudiannao.chip;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.pudiannao.graph.Table;

/**
 * The control module's timing, for one run. A tile can be loaded once the last but one has been
 * read, and stored once it is complete. The DMA takes whichever of the two is ready first.
 *
 * <p>Before long, the state after a tile is one that has been seen before. The whole periods that
 * remain are then added up rather than stepped through.
 */
final class Controller {
  /** What a run has added up to. */
  record Totals(long cycles, long issuing, long active, long instructions, Counters.Traffic dma) {
    static final Totals NONE = new Totals(0, 0, 0, 0, new Counters.Traffic(0, 0, 0));

    Totals plus(long times, Totals more) {
      return new Totals(
          cycles + times * more.cycles,
          issuing + times * more.issuing,
          active + times * more.active,
          instructions + times * more.instructions,
          new Counters.Traffic(
              dma.transfers() + times * more.dma.transfers(),
              dma.bytesIn() + times * more.dma.bytesIn(),
              dma.bytesOut() + times * more.dma.bytesOut()));
    }
  }

  private record Loaded(int elements, long at) {}

  private record Started(int elements, Pace.Done done) {}

  private final MemoryMap map;
  private final Pace pace;
  private final Timeline timeline;
  private final Dma dma;
  private final Deque<Loaded> loaded = new ArrayDeque<>();
  private final Deque<Started> started = new ArrayDeque<>();
  private long unloaded;

  Controller(ChipConfig config, MemoryMap map, Pace pace, Timeline timeline) {
    this.map = map;
    this.pace = pace;
    this.timeline = timeline;
    this.dma = new Dma(config, timeline);
  }

  /** Times {@code count} elements, stepping through every tile unless it may {@code skip}. */
  Totals time(Executable executable, long count, boolean skip) {
    if (count == 0) return Totals.NONE;
    dma.load("program", executable.programBytes(), 0);
    for (Table table : executable.tables) {
      dma.load(table.name(), (long) table.length() * Integer.BYTES, 0);
    }
    unloaded = count;
    Totals skipped = skip ? skipPeriods() : Totals.NONE;
    while (unloaded > 0 || !loaded.isEmpty()) step();
    while (!started.isEmpty()) store();
    return totals().plus(1, skipped);
  }

  /** Looks for a period as Brent does, against the state at the last power of two. */
  private Totals skipPeriods() {
    List<Object> marked = List.of();
    Totals atMark = Totals.NONE;
    long unloadedAtMark = 0;
    for (long steps = 1, mark = 1; unloaded > 0; steps++) {
      step();
      if (timeline.isOpen() || unloaded == 0) continue;
      List<Object> state = state();
      if (state.equals(marked)) {
        long period = unloadedAtMark - unloaded;
        long periods = unloaded / period;
        unloaded %= period;
        return Totals.NONE.plus(periods, totals().plus(-1, atMark));
      }
      if (steps >= mark) {
        marked = state;
        atMark = totals();
        unloadedAtMark = unloaded;
        mark = 2 * steps;
      }
    }
    return Totals.NONE;
  }

  /** Starts the next tile. */
  private void step() {
    boolean full = started.size() == 2;
    if (loaded.isEmpty()) load(full ? started.getFirst().done().readAt() : 0);
    if (full && unloaded > 0) {
      long roomAt = started.getLast().done().readAt();
      if (Math.max(roomAt, dma.freeAt()) < started.getFirst().done().writtenAt()) load(roomAt);
    }
    long roomAt = full ? store() : 0;
    Loaded tile = loaded.remove();
    started.add(new Started(tile.elements(), pace.take(tile.elements(), tile.at(), roomAt)));
  }

  private void load(long roomAt) {
    int elements = (int) Math.min(unloaded, map.plan().tileElements());
    unloaded -= elements;
    dma.load("load in0", bytes(elements), roomAt);
    if (map.inputs() == 2) dma.load("load in1", bytes(elements), roomAt);
    loaded.add(new Loaded(elements, dma.freeAt()));
  }

  private long store() {
    Started tile = started.remove();
    return dma.store("store", bytes(tile.elements()), tile.done().writtenAt());
  }

  private long bytes(int elements) {
    return (long) elements * map.format().bytes();
  }

  private List<Object> state() {
    long now = dma.freeAt();
    List<Object> state = new ArrayList<>(List.of(pace.state(now), loaded.size()));
    for (Loaded tile : loaded) state.add(tile.at() - now);
    for (Started tile : started) {
      state.add(tile.done().readAt() - now);
      state.add(tile.done().writtenAt() - now);
    }
    return state;
  }

  private Totals totals() {
    return new Totals(
        dma.freeAt(), pace.issuing(), pace.active(), pace.instructions(), dma.traffic());
  }
}
