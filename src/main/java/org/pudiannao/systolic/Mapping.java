package org.pudiannao.systolic;

import static org.pudiannao.systolic.Sizes.sum;
import static org.pudiannao.systolic.Sizes.times;

/**
 * A layer laid on the array, and the closed forms of what that costs. Each group is done in passes,
 * one for each array's width of {@code across}; each pass in folds, one for each array's height of
 * {@code down}; each fold streams {@code beats} vectors.
 */
record Mapping(Accelerator design, int groups, long down, long across, long beats) {
  static Mapping of(Layer layer, Accelerator design) {
    return switch (design.dataflow()) {
      case OS -> new Mapping(design, layer.groups(), layer.m(), layer.n(), layer.k());
      case WS -> new Mapping(design, layer.groups(), layer.k(), layer.n(), layer.m());
      case IS -> new Mapping(design, layer.groups(), layer.k(), layer.m(), layer.n());
    };
  }

  long passes() {
    return Math.ceilDiv(across, design.columns());
  }

  long foldsPerPass() {
    return Math.ceilDiv(down, design.rows());
  }

  long folds() {
    return groups * passes() * foldsPerPass();
  }

  long macs() {
    return groups * down * across * beats;
  }

  boolean outputsStay() {
    return design.dataflow() == Dataflow.OS;
  }

  /** The cycles from the start of one fold to the start of the next. */
  long period() {
    return design.schedule() == Schedule.SERIAL
        ? sum(beats, 2L * design.rows() + design.columns() - 2)
        : Math.max(beats, design.rows());
  }

  /** The cycles without stalls. */
  Cycles cycles() {
    long folds = folds();
    long exposed = design.schedule() == Schedule.SERIAL ? folds : 1;
    long shifting =
        sum(
            times(exposed, design.rows()),
            times(folds - exposed, Math.max(0, design.rows() - beats)));
    long fill = times(exposed, design.rows() - 1);
    long skew = times(exposed, design.columns() - 1);
    return outputsStay()
        ? new Cycles(0, fill, folds * beats, sum(skew, shifting), 0)
        : new Cycles(shifting, fill, folds * beats, skew, 0);
  }

  /** The words that cross the array's three busy edges. */
  record Edges(long west, long north, long south) {}

  Edges edges() {
    long west = groups * passes() * down * beats;
    return outputsStay()
        ? new Edges(west, vertical(), stationary())
        : new Edges(west, stationary(), vertical());
  }

  Accesses accesses(Edges edges) {
    long macs = macs();
    long outputs = groups * across * (outputsStay() ? down : beats);
    boolean ifmapStays = design.dataflow() == Dataflow.IS;
    return new Accesses(
        ifmapStays ? edges.north : edges.west,
        ifmapStays ? edges.west : edges.north,
        edges.south - outputs,
        edges.south,
        outputsStay() ? sum(macs, outputs) : macs,
        outputsStay() ? macs : edges.north,
        sum(
            times(edges.west, design.columns() - 1),
            times(vertical(), design.rows() - 1),
            stationarySteps()));
  }

  /** The values that stay in a PE for a fold. */
  long stationary() {
    return groups * down * across;
  }

  /** The values that stream down a column. */
  private long vertical() {
    return groups * foldsPerPass() * across * beats;
  }

  /** An operand steps from the top to its row; an output steps from its row to the bottom. */
  private long stationarySteps() {
    long rows = design.rows();
    long rest = down % rows;
    long fromTop = sum(times(down / rows, rows * (rows - 1) / 2), rest * (rest - 1) / 2);
    return times(groups, across, outputsStay() ? times(down, rows - 1) - fromTop : fromTop);
  }
}
