package org.pudiannao.systolic;

import java.util.function.Consumer;
import org.pudiannao.host.Host;

/**
 * Runs layers on a design, with any of three engines that agree: {@link #counts}, {@link #values}
 * and {@link #clocked}. It is immutable, and any thread may use it.
 */
public final class Simulator {
  /** A layer's counts and its ofmap, which is int32 for int8 operands and otherwise f32. */
  public record Result(Counts counts, Tensor ofmap) {}

  private static final int LONGEST_CLOCKED_SIDE = 1024;

  private final Accelerator design;
  private final int threads;
  private final boolean scalar;

  public Simulator(Accelerator design) {
    this(design, Runtime.getRuntime().availableProcessors(), false);
  }

  private Simulator(Accelerator design, int threads, boolean scalar) {
    Sizes.requirePositive("the number of threads", threads);
    this.design = design;
    this.threads = threads;
    this.scalar = scalar;
  }

  /** Limits the threads of {@link #values}. The default is one a core. */
  public Simulator withThreads(int threads) {
    return new Simulator(design, threads, scalar);
  }

  /** Uses the engines' plain twins, as happens anyway where the Vector API is absent or slow. */
  public Simulator scalar() {
    return new Simulator(design, threads, true);
  }

  public Accelerator design() {
    return design;
  }

  /** Cycles and traffic, without values. */
  public Counts counts(Layer layer) {
    return new CountsEngine(layer).on(design);
  }

  /** Also the ofmap, summed in the hardware's order. */
  public Result values(Layer layer, Tensor ifmap, Tensor filter) {
    Counts counts = counts(layer);
    Product product = new Product(layer, design.type(), ifmap, filter);
    ValuesEngine.run(
        product, design, threads, usesVectors() ? new VectorKernel() : new ScalarKernel());
    return new Result(counts, product.result);
  }

  /** The same, by clocking every register of every PE. The array stands still during stalls. */
  public Result clocked(Layer layer, Tensor ifmap, Tensor filter) {
    return clocked(layer, ifmap, filter, _ -> {});
  }

  /** Also shows the mesh to an observer after each cycle. */
  public Result clocked(Layer layer, Tensor ifmap, Tensor filter, Consumer<MeshState> observer) {
    Product product = new Product(layer, design.type(), ifmap, filter);
    Mapping mapping = Mapping.of(layer, design);
    Folds folds = new Folds(product, mapping);
    Cycles cycles = sequencer(observer).run(folds);
    try {
      return new Result(
          new CountsEngine(layer).withMemory(mapping, cycles, folds.edges()), product.result);
    } catch (ArithmeticException e) {
      throw Sizes.tooLarge(layer.name(), e);
    }
  }

  void requireClockable() {
    Sizes.requireWithin("a clocked array's rows", design.rows(), 1, LONGEST_CLOCKED_SIDE);
    Sizes.requireWithin("a clocked array's columns", design.columns(), 1, LONGEST_CLOCKED_SIDE);
  }

  Sequencer sequencer(Consumer<MeshState> observer) {
    requireClockable();
    return new Sequencer(
        design, usesVectors() ? new VectorMesh(design) : new ScalarMesh(design), observer);
  }

  private boolean usesVectors() {
    return !scalar && Probe.VECTORS;
  }

  /** A class of its own, so that counting never pays for the probe. */
  private static final class Probe {
    static final boolean VECTORS = Host.vectorObstacle().isEmpty();
  }
}
