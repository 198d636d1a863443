package org.pudiannao.isa;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** When a wave does what, in cycles from its start. With no jumps, every wave is the same. */
public final class Timing {
  private final List<Bundle> bundles;
  private final PeModel pe;
  private final int[] issuedAt;
  private final BitSet busy = new BitSet();
  private final int length;
  private final Map<Integer, Integer> intervals = new ConcurrentHashMap<>();
  private int inputsReadAt;
  private int firstOutputAt = Integer.MAX_VALUE;

  public Timing(List<Bundle> bundles, PeModel pe) {
    this.bundles = bundles;
    this.pe = pe;
    this.issuedAt = new int[bundles.size()];
    Scoreboard scoreboard = new Scoreboard(pe);
    for (int i = 0; i < issuedAt.length; i++) {
      int cycle = scoreboard.issue(bundles.get(i));
      issuedAt[i] = cycle;
      for (Instruction instruction : bundles.get(i).instructions()) {
        busy.set(cycle, cycle + pe.beats(instruction));
        if (instruction.reads().stream().anyMatch(read -> read.bank() == Bank.INPUT)) {
          inputsReadAt = Math.max(inputsReadAt, cycle + pe.latency(instruction));
        }
        if (Operand.Register.OUT.equals(instruction.target())) {
          firstOutputAt = Math.min(firstOutputAt, cycle);
        }
      }
    }
    this.length = scoreboard.drained();
  }

  public int issuedAt(int bundle) {
    return issuedAt[bundle];
  }

  /** The cycles in which it issues something. */
  public BitSet busy() {
    return (BitSet) busy.clone();
  }

  /** When everything has finished. */
  public int length() {
    return length;
  }

  /** When it has no more use for ColdBuf. */
  public int inputsReadAt() {
    return inputsReadAt;
  }

  /** When it first needs room for its results. */
  public int firstOutputAt() {
    return firstOutputAt;
  }

  /**
   * The fewest cycles from one wave's start to the next's, such that at most {@code windows} waves
   * are in flight and no two ever want the same slot.
   */
  public int interval(int windows) {
    return intervals.computeIfAbsent(windows, this::search);
  }

  private int search(int windows) {
    int interval = Math.max(Math.ceilDiv(length, windows), Bound.ofBundles(bundles, pe).slots());
    while (interval < length && collides(interval)) interval++;
    return interval;
  }

  private boolean collides(int interval) {
    Reservations slots = new Reservations(pe, interval);
    for (int i = 0; i < issuedAt.length; i++) {
      for (Instruction instruction : bundles.get(i).instructions()) {
        if (!slots.take(instruction, issuedAt[i])) return true;
      }
    }
    return false;
  }
}
