package org.pudiannao.systolic;

import org.pudiannao.systolic.Datapath.Held;

/** Executes one small problem on each {@link Datapath}, to compare their cycles and accesses. */
public final class DataflowStudy {
  /** What a datapath did with the problem. */
  public record Outcome(
      Datapath datapath, long pes, long macs, long cycles, Accesses accesses, Tensor ofmap) {
    /** How often a value is used while it stays in a register. */
    public double temporalReuse() {
      return switch (datapath.held) {
        case NOTHING -> 1;
        case OUTPUT -> (double) accesses.registerWrites() / accesses.ofmapWrites();
        case WEIGHT, INPUT -> (double) accesses.registerReads() / accesses.registerWrites();
      };
    }

    /** How many PEs use one buffer read, for the moving operand that is shared the most. */
    public double spatialReuse() {
      long inputs = datapath.held == Held.INPUT ? macs : accesses.ifmapReads();
      long weights = datapath.held == Held.WEIGHT ? macs : accesses.filterReads();
      return (double) macs / Math.min(inputs, weights);
    }
  }

  private static final long MOST_MACS = 1 << 24;

  private final Accelerator design;
  private final Layer layer;

  /**
   * The problem is one matrix product or a {@link #convolution}, of up to 2²⁴ MACs. A datapath has
   * at most the design's rows and columns; the design's dataflow and memory play no part.
   */
  public DataflowStudy(Accelerator design, Layer layer) {
    boolean plain =
        layer instanceof Conv conv
            ? conv.equals(convolution(conv.name(), conv.width().input(), conv.width().filter()))
            : layer.groups() == 1;
    if (!plain) {
      throw new IllegalArgumentException("a study takes one matrix product or a 1-D convolution");
    }
    Sizes.requireWithin("a study's MACs", layer.macs(), 1, MOST_MACS);
    this.design = design;
    this.layer = layer;
  }

  /** The 1-D convolution out[q] = Σ in[q + s] × weight[s]. */
  public static Conv convolution(String name, int inputs, int weights) {
    return new Conv(name, 1, 1, 1, 1, Window.of(1, 1, 1, 0), Window.of(inputs, weights, 1, 0));
  }

  public Outcome run(Datapath datapath, Tensor ifmap, Tensor filter) {
    return switch (datapath) {
      case MESH_WS -> onMesh(datapath, Dataflow.WS, ifmap, filter);
      case MESH_OS -> onMesh(datapath, Dataflow.OS, ifmap, filter);
      case MESH_IS -> onMesh(datapath, Dataflow.IS, ifmap, filter);
      default -> {
        Tensor ofmap = new Product(layer, design.type(), ifmap, filter).result;
        SpatialArray array = new SpatialArray(datapath, design, layer, ifmap, filter);
        long cycles = array.run(ofmap);
        yield new Outcome(datapath, array.pes(), array.macs(), cycles, array.accesses(), ofmap);
      }
    };
  }

  private Outcome onMesh(Datapath datapath, Dataflow dataflow, Tensor ifmap, Tensor filter) {
    Simulator simulator = new Simulator(design.withDataflow(dataflow).withMemory(Memory.DEFAULT));
    Simulator.Result result = simulator.clocked(layer, ifmap, filter);
    Counts counts = result.counts();
    return new Outcome(
        datapath,
        counts.pes(),
        counts.macs(),
        counts.cycles().total(),
        counts.accesses(),
        result.ofmap());
  }
}
