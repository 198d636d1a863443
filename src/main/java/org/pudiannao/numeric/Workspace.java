package org.pudiannao.numeric;

/**
 * Arrays that each thread keeps from one call to the next, at least as long as asked for. Only bare
 * arrays stay with a thread, so a server's pool never pins the library's class loader.
 */
public final class Workspace {
  private static final ThreadLocal<int[]> SCRATCH = new ThreadLocal<>();
  private static final ThreadLocal<float[]> TILES = new ThreadLocal<>();
  private static final ThreadLocal<short[]> HALVES = new ThreadLocal<>();

  private Workspace() {}

  /** For the values that a vector loop passes through memory. */
  public static int[] scratch(int length) {
    int[] kept = SCRATCH.get();
    return kept != null && kept.length >= length ? kept : keep(SCRATCH, new int[length]);
  }

  /** For elements on their way to and from a vector loop. */
  public static float[] tiles(int length) {
    float[] kept = TILES.get();
    return kept != null && kept.length >= length ? kept : keep(TILES, new float[length]);
  }

  /** For 16-bit elements between a segment and their conversion. */
  static short[] halves(int length) {
    short[] kept = HALVES.get();
    return kept != null && kept.length >= length ? kept : keep(HALVES, new short[length]);
  }

  private static <A> A keep(ThreadLocal<A> place, A array) {
    place.set(array);
    return array;
  }
}
