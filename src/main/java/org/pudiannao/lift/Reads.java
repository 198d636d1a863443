package org.pudiannao.lift;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a graph needs from outside its function. With these, any object of the function's class
 * can be asked whether the graph computes what it does, and for which parameters.
 */
public final class Reads {
  /** Fetching a value takes about as long as comparing this many table entries. */
  private static final int ENTRIES_A_FETCH = 32;

  private final Read[] reads;
  private final int[] firstParameters;
  private final Decisions decisions;
  private final boolean canChange;
  private final long cost;

  Reads(List<Read> reads, int[] firstParameters, Decisions decisions) {
    this.reads = reads.toArray(new Read[0]);
    this.firstParameters = firstParameters;
    this.decisions = decisions;
    boolean changing = false;
    long entries = 0;
    for (Read read : reads) {
      changing |= read.source.canChange() || read.entries() > 0;
      entries += ENTRIES_A_FETCH + read.entries();
    }
    this.canChange = changing;
    this.cost = entries;
  }

  /** The bits of the parameters as they were while lifting. */
  public int[] firstParameters() {
    return firstParameters.clone();
  }

  /** Whether {@link #parameters} may answer differently for the same function later. */
  public boolean canChange() {
    return canChange;
  }

  /** The work of {@link #parameters}, counted in table entries compared. */
  public long cost() {
    return cost;
  }

  /**
   * The bits of the graph's parameters, or null if the graph is not this function's as it is now.
   *
   * @param closure from {@link Closure#open}
   * @param written an array about to be written: null also results if the function reads it
   */
  @SuppressWarnings("ReferenceEquality") // the same array is meant
  public int @Nullable [] parameters(Object closure, @Nullable Object written) {
    Object[] values = new Object[reads.length];
    int[] parameters = new int[firstParameters.length];
    for (Read read : reads) {
      Object value = read.source.fetch(read.holder == null ? closure : values[read.holder.slot]);
      if (value == null || value == written || !read.accepts(value)) return null;
      values[read.slot] = value;
      if (read.parameter != Read.NONE) parameters[read.parameter] = Read.bits(value);
    }
    return decisions.holdFor(parameters) ? parameters : null;
  }
}
