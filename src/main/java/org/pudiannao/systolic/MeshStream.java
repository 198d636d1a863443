package org.pudiannao.systolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Matrix products that follow one another through a weight-stationary mesh. Each either brings new
 * weights, which load behind the work before it, or keeps the last ones. Weights fit the array.
 */
public final class MeshStream {
  /** The products, in order, and the cycles of the whole stream. DRAM plays no part. */
  public record Result(List<Tensor> products, Cycles cycles) {}

  private record Step(Gemm gemm, Tensor input, Tensor weights, boolean keeps) {}

  private final Simulator simulator;
  private final Accelerator design;
  private final List<Step> steps = new ArrayList<>();

  public MeshStream(Simulator simulator) {
    simulator.requireClockable();
    this.simulator = simulator;
    design = simulator.design();
    if (design.dataflow() != Dataflow.WS) {
      throw new IllegalArgumentException(
          "a stream needs the ws dataflow, not " + design.dataflow());
    }
  }

  /** Adds input [M, K] × weights [K, N]. */
  public MeshStream multiply(Tensor input, Tensor weights) {
    return add(input, weights, false);
  }

  /** Adds a product with the weights that are already in the array. */
  public MeshStream multiply(Tensor input) {
    if (steps.isEmpty()) throw new IllegalArgumentException("the first product needs weights");
    return add(input, steps.getLast().weights, true);
  }

  /** Clocks the whole stream. */
  public Result run() {
    return run(_ -> {});
  }

  /** Also shows the mesh to an observer after each cycle. */
  public Result run(Consumer<MeshState> observer) {
    List<Tensor> products = new ArrayList<>();
    List<Stay> stays = new ArrayList<>();
    for (Step step : steps) {
      Product product = new Product(step.gemm, design.type(), step.input, step.weights);
      products.add(product.result);
      if (!step.keeps) stays.add(new Stay());
      stays.getLast().add(new Folds(product, Mapping.of(step.gemm, design)).next());
    }
    return new Result(List.copyOf(products), simulator.sequencer(observer).run(stays.iterator()));
  }

  private MeshStream add(Tensor input, Tensor weights, boolean keeps) {
    long[] mk = input.shape();
    long[] kn = weights.shape();
    if (mk.length != 2 || kn.length != 2 || kn[0] > design.rows() || kn[1] > design.columns()) {
      throw new IllegalArgumentException(
          "cannot stream %s × %s: both must be matrices, and the second fit the %sx%s array"
              .formatted(input, weights, design.rows(), design.columns()));
    }
    Gemm gemm = new Gemm("product " + (steps.size() + 1), mk[0], kn[1], kn[0]);
    steps.add(new Step(gemm, input, weights, keeps));
    return this;
  }

  /** The products of one set of weights, as a single fold: the propagate bit does not change. */
  private static final class Stay implements Fold {
    private final NavigableMap<Integer, Fold> byFirstBeat = new TreeMap<>();
    private int beats;

    void add(Fold fold) {
      byFirstBeat.put(beats, fold);
      beats = Math.addExact(beats, fold.beats());
    }

    @Override
    public int beats() {
      return beats;
    }

    @Override
    public void west(int beat, int[] words) {
      var part = partAt(beat);
      part.getValue().west(beat - part.getKey(), words);
    }

    @Override
    public void north(int row, int[] words) {
      partAt(0).getValue().north(row, words);
    }

    @Override
    public void south(int beat, int[] words) {
      var part = partAt(beat);
      part.getValue().south(beat - part.getKey(), words);
    }

    private Map.Entry<Integer, Fold> partAt(int beat) {
      return Objects.requireNonNull(byFirstBeat.floorEntry(beat));
    }
  }
}
