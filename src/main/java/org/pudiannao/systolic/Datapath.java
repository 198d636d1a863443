package org.pudiannao.systolic;

import java.util.Locale;

/** The ways to arrange MACs that a {@link DataflowStudy} compares, from one MAC to the mesh. */
public enum Datapath {
  /** One MAC, with every value fetched from a buffer each time. */
  MAC(Held.NOTHING, Sums.ONE_ROW, Multicast.ONE_COLUMN),
  /** One MAC, with the outputs' loop outside and the output in a register. */
  MAC_OS(Held.OUTPUT, Sums.ONE_ROW, Multicast.ONE_COLUMN),
  /** One MAC, with the weights' loop outside and the weight in a register. */
  MAC_WS(Held.WEIGHT, Sums.ONE_ROW, Multicast.ONE_COLUMN),
  /** A line of PEs that each hold an output, and share each weight. */
  LINE_OS(Held.OUTPUT, Sums.ONE_ROW, Multicast.WEIGHTS),
  /** A line of PEs that each hold a weight. In a 1-D convolution they share each input. */
  LINE_WS(Held.WEIGHT, Sums.SYSTOLIC, Multicast.ONE_COLUMN),
  K_TREE(Held.OUTPUT, Sums.TREE, Multicast.ONE_COLUMN),
  K_SYSTOLIC(Held.OUTPUT, Sums.SYSTOLIC, Multicast.ONE_COLUMN),
  N_DIRECT(Held.OUTPUT, Sums.ONE_ROW, Multicast.DIRECT),
  N_SYSTOLIC(Held.OUTPUT, Sums.ONE_ROW, Multicast.SYSTOLIC),
  K_TREE_N_DIRECT(Held.WEIGHT, Sums.TREE, Multicast.DIRECT),
  K_TREE_N_SYSTOLIC(Held.WEIGHT, Sums.TREE, Multicast.SYSTOLIC),
  K_SYSTOLIC_N_DIRECT(Held.WEIGHT, Sums.SYSTOLIC, Multicast.DIRECT),
  /** The mesh, but for its preload: each PE has its own wire from the filter buffer. */
  K_SYSTOLIC_N_SYSTOLIC(Held.WEIGHT, Sums.SYSTOLIC, Multicast.SYSTOLIC),
  MESH_WS(Held.WEIGHT, Sums.SYSTOLIC, Multicast.SYSTOLIC),
  MESH_OS(Held.OUTPUT, Sums.SYSTOLIC, Multicast.SYSTOLIC),
  MESH_IS(Held.INPUT, Sums.SYSTOLIC, Multicast.SYSTOLIC);

  /** What stays in a register. */
  enum Held {
    NOTHING,
    OUTPUT,
    WEIGHT,
    INPUT
  }

  /** Spatial-K: how the products of a column are summed. */
  enum Sums {
    ONE_ROW,
    TREE,
    SYSTOLIC
  }

  /** Spatial-N: how an input reaches every column. With {@code WEIGHTS}, M is spread instead. */
  enum Multicast {
    ONE_COLUMN,
    DIRECT,
    SYSTOLIC,
    WEIGHTS
  }

  final Held held;
  final Sums sums;
  final Multicast multicast;

  Datapath(Held held, Sums sums, Multicast multicast) {
    this.held = held;
    this.sums = sums;
    this.multicast = multicast;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
