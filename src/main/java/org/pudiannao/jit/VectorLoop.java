package org.pudiannao.jit;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.pudiannao.graph.Graph;
import org.pudiannao.host.Host;

/** A graph as emitted code that runs it, with values for its parameters. Thread-safe. */
public final class VectorLoop {
  /** Fewer elements than this are quicker one by one than as a vector. */
  private static final int SHORTEST_TAIL = 4;

  private final Loop code;
  private final int lanes;
  private final int[] parameters;

  /** Emits the graph for arrays, and vectors of {@code lanes} floats. Needs the vector module. */
  public VectorLoop(Graph graph, int lanes) {
    this(Variants.of(graph, Memory.ARRAYS, lanes), new int[0]);
  }

  private VectorLoop(Loop code, int[] parameters) {
    this.code = code;
    this.lanes = code.lanes();
    this.parameters = parameters;
  }

  /** Emits the graph for native and mapped segments instead. */
  public static VectorLoop overNative(Graph graph, int lanes) {
    return new VectorLoop(Variants.of(graph, Memory.NATIVE, lanes), new int[0]);
  }

  /** Evaluates the graph instead, at some nanoseconds a node, on any JVM. */
  public static VectorLoop evaluating(Graph graph) {
    return new VectorLoop(new Evaluator(graph), new int[0]);
  }

  /** The same code, given the bits of the graph's parameters. The array must not change. */
  public VectorLoop with(int[] bits) {
    return new VectorLoop(code, bits);
  }

  /** The part that serves everyday numbers and stops at others, if that is less than the whole. */
  public Optional<VectorLoop> quickPart() {
    return code instanceof Variants both
        ? Optional.of(new VectorLoop(both.quick(), parameters))
        : Optional.empty();
  }

  /** The floats in a vector. */
  public int lanes() {
    return lanes;
  }

  /**
   * Computes whole vectors, and stops short of one in which a lane faults. The caller does the
   * remaining elements. A graph with one input ignores {@code y}.
   *
   * @return what {@link #done} and {@link #tally} unpack
   */
  public long run(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int count) {
    return code.run(x, xAt, y, yAt, out, outAt, count, parameters);
  }

  /** The same for a loop {@link #overNative} memory. Offsets count elements. */
  public long run(
      MemorySegment x, int xAt, MemorySegment y, int yAt, MemorySegment out, int outAt, int count) {
    return code.run(x, xAt, y, yAt, out, outAt, count, parameters);
  }

  /**
   * As {@link #run}, but where it can, takes the last few elements in one more vector that overlaps
   * the one before.
   *
   * @return how many elements it computed
   */
  @SuppressWarnings("ReferenceEquality") // the same array is meant
  public int runAll(float[] x, int xAt, float[] y, int yAt, float[] out, int outAt, int count) {
    int last = count - lanes;
    if (last < 0) return 0;
    int done = done(run(x, xAt, y, yAt, out, outAt, count));
    if (done <= last || count - done < SHORTEST_TAIL || out == x || out == y) return done;
    return done(run(x, xAt + last, y, yAt + last, out, outAt + last, lanes)) > 0 ? count : done;
  }

  /** How many elements a run computed. */
  public static int done(long outcome) {
    return (int) outcome;
  }

  /** The sum of the graph's counts over those elements, modulo 2³², unless one faulted. */
  public static int tally(long outcome) {
    return (int) (outcome >> Integer.SIZE);
  }

  /**
   * Runs the loop until the JVM has compiled it to vector instructions. Call this only if {@link
   * Host#vectorObstacle} is empty.
   *
   * @return false if the JVM did not get there in reasonable time
   */
  public boolean train() {
    return code.train();
  }
}
