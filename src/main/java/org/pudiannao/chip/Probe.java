package org.pudiannao.chip;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.isa.Grid;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;

/**
 * Looks inside one run. Say what to record, give it to the run, and read it once the run has its
 * counters. It records nothing else, and changes no result and no counter.
 */
public final class Probe {
  /** The timeline ends after this many events. */
  public static final int MOST_EVENTS = 100_000;

  /** What a unit did from cycle {@code start} until just before {@code end}. */
  public record Event(String track, String name, long start, long end) {}

  /** For how many elements an instruction set its predicate. */
  public record Lanes(int bundle, String instruction, long set) {}

  /**
   * One instruction in the traced PE.
   *
   * @param cycle from the wave's start
   * @param result such as {@code r1 = 0.5}; empty if there was none
   */
  public record Step(int bundle, int cycle, String instruction, boolean enabled, String result) {}

  private record Choice(int row, int column, long wave) {}

  private record Place(int bundle, Instruction instruction) {}

  private final Map<Place, Long> lanes = new LinkedHashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private boolean countsLanes;
  private boolean keepsTimeline;
  private @Nullable Choice choice;
  private long traced = -1;
  private Timeline timeline = new Timeline(0);

  /** One that records nothing yet. */
  public Probe() {}

  /** Counts the lanes in which each predicate is set. The whole run is then interpreted. */
  public Probe withLanes() {
    countsLanes = true;
    return this;
  }

  /** Records each transfer and each wave. */
  public Probe withTimeline() {
    keepsTimeline = true;
    return this;
  }

  /** Records every instruction of one PE in one wave, all counted from 0. */
  public Probe withTrace(int row, int column, long wave) {
    choice = new Choice(row, column, wave);
    return this;
  }

  /** In program order. */
  public List<Lanes> lanes() {
    return lanes.entrySet().stream()
        .map(e -> new Lanes(e.getKey().bundle(), e.getKey().instruction().toString(), e.getValue()))
        .toList();
  }

  /** Each track's events are in order, and never overlap. */
  public List<Event> timeline() {
    return timeline.events();
  }

  /** Empty if that PE had no element in that wave. */
  public List<Step> trace() {
    return List.copyOf(steps);
  }

  /** Forgets any earlier run, and gives what must watch this one's interpreter. */
  List<Watcher> attach(ChipConfig config, Executable executable, Plan plan) {
    lanes.clear();
    steps.clear();
    List<Watcher> watchers = new ArrayList<>();
    if (countsLanes) watchers.add(this::count);
    if (choice != null) {
      traced = element(choice, config, executable.program().grid(), plan.waveElements());
      watchers.add(
          (wave, bundle, instruction, enabled, results) -> {
            if (traced < wave.first() || traced >= wave.first() + wave.width()) return;
            int pe = (int) (traced - wave.first());
            int cycle = executable.timing.issuedAt(bundle);
            String result = result(instruction, enabled[pe], results[pe]);
            steps.add(new Step(bundle, cycle, instruction.toString(), enabled[pe], result));
          });
    }
    return watchers;
  }

  /** Whether it needs these elements to be interpreted. */
  boolean watches(long first, int count) {
    return countsLanes || (traced >= first && traced < first + count);
  }

  boolean watchesAll() {
    return countsLanes;
  }

  Timeline newTimeline() {
    timeline = new Timeline(keepsTimeline ? MOST_EVENTS : 0);
    return timeline;
  }

  private void count(
      Watcher.Wave wave, int bundle, Instruction instruction, boolean[] enabled, int[] results) {
    Register target = instruction.target();
    if (target == null || !target.isPredicate()) return;
    long set = 0;
    for (int pe = 0; pe < wave.width(); pe++) set += results[pe];
    lanes.merge(new Place(bundle, instruction), set, Long::sum);
  }

  private static String result(Instruction instruction, boolean enabled, int bits) {
    Register target = instruction.target();
    if (target == null || !(enabled || target.isPredicate())) return "";
    return target + " = " + instruction.describe(bits);
  }

  /** Grids fill the array row by row, and elements fill each grid likewise. */
  private static long element(Choice pe, ChipConfig config, Grid grid, int width) {
    int across = config.get(Setting.COLUMNS) / grid.columns();
    boolean inside = pe.row() >= 0 && pe.row() < config.get(Setting.ROWS) && pe.column() >= 0;
    int number = pe.row() / grid.rows() * across + pe.column() / grid.columns();
    int lane =
        number * grid.size()
            + pe.row() % grid.rows() * grid.columns()
            + pe.column() % grid.columns();
    if (!inside || pe.column() >= across * grid.columns() || lane >= width) {
      throw new IllegalArgumentException(
          "PE "
              + pe.row()
              + ","
              + pe.column()
              + " is not among the "
              + width
              + " that this run uses");
    }
    if (pe.wave() < 0 || pe.wave() >= Long.MAX_VALUE / width) {
      throw new IllegalArgumentException("there is no wave " + pe.wave());
    }
    return pe.wave() * width + lane;
  }
}
