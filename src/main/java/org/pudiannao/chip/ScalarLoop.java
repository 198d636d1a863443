package org.pudiannao.chip;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Timing;

/**
 * One PE that takes the elements in turn, and jumps over every instruction whose guard fails. It
 * learns each element's path from the interpreter. Jumps themselves cost nothing.
 */
final class ScalarLoop implements Watcher {
  private record Cost(long cycles, long issuing, long instructions) {
    static final Cost NONE = new Cost(0, 0, 0);

    Cost plus(Cost more) {
      return new Cost(
          cycles + more.cycles, issuing + more.issuing, instructions + more.instructions);
    }
  }

  private final Executable executable;
  private final int tileElements;
  private final List<BitSet> paths;
  private final Map<BitSet, Cost> costs = new HashMap<>();
  private final List<Cost> tiles = new ArrayList<>();
  private int next;

  ScalarLoop(Executable executable, Plan plan) {
    this.executable = executable;
    this.tileElements = plan.tileElements();
    this.paths = Stream.generate(BitSet::new).limit(plan.waveElements()).toList();
  }

  @Override
  public void executed(
      Wave wave, int bundle, Instruction instruction, boolean[] enabled, int[] results) {
    for (int pe = 0; pe < wave.width(); pe++) paths.get(pe).set(next, enabled[pe]);
    next++;
  }

  @Override
  public void finished(Wave wave) {
    next = 0;
    for (int pe = 0; pe < wave.width(); pe++) {
      if ((wave.first() + pe) % tileElements == 0) tiles.add(Cost.NONE);
      Cost cost = costs.computeIfAbsent((BitSet) paths.get(pe).clone(), this::cost);
      tiles.add(tiles.removeLast().plus(cost));
    }
  }

  private Cost cost(BitSet path) {
    List<Bundle> taken = new ArrayList<>();
    int number = 0;
    for (Bundle bundle : executable.program().bundles()) {
      List<Instruction> slots = new ArrayList<>();
      for (Instruction instruction : bundle.instructions()) {
        if (path.get(number++)) slots.add(instruction);
      }
      if (!slots.isEmpty()) taken.add(new Bundle(0, slots));
    }
    return new Cost(new Timing(taken, executable.pe()).length(), taken.size(), path.cardinality());
  }

  /** Replays the tiles seen so far. */
  Pace pace(Timeline timeline) {
    return new Pace() {
      private Cost total = Cost.NONE;
      private int tile;
      private long freeAt;

      @Override
      public Done take(int elements, long loadedAt, long roomAt) {
        long start = Math.max(freeAt, Math.max(loadedAt, roomAt));
        freeAt = start + tiles.get(tile).cycles();
        timeline.add("PE", "tile " + tile, start, freeAt);
        total = total.plus(tiles.get(tile++));
        return new Done(freeAt, freeAt);
      }

      @Override
      public long issuing() {
        return total.issuing();
      }

      @Override
      public long active() {
        return total.cycles();
      }

      @Override
      public long instructions() {
        return total.instructions();
      }

      @Override
      public Object state(long now) {
        return tile;
      }
    };
  }
}
