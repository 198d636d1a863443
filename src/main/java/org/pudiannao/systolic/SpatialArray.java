package org.pudiannao.systolic;

import java.util.stream.IntStream;
import org.pudiannao.systolic.Datapath.Held;
import org.pudiannao.systolic.Datapath.Multicast;
import org.pudiannao.systolic.Datapath.Sums;

/**
 * Clocks any {@link Datapath} short of the mesh, and counts each access as it happens. Rows take a
 * tile of K, and columns a tile of the spread axis; the remaining axis goes by in time. A step is
 * one turn of those loops, which systolic wiring delays by a cycle a row or a column.
 */
final class SpatialArray {
  private record Step(int time, int spreadTile, int kTile) {}

  private final DataType type;
  private final Held held;
  private final Sums sums;
  private final boolean passesEast;
  private final boolean spreadsM;
  private final int times;
  private final int spread;
  private final int depth;
  private final int rows;
  private final int columns;
  private final int spreadTiles;
  private final int kTiles;
  private final int steps;
  private final int leaves;
  private final OperandBuffer ifmap;
  private final OperandBuffer filter;
  private final int[] ofmap;

  private final int[][] east;
  private final int[][] weights;
  private final int[] accumulators;

  /**
   * For each column, its partial sums by row; or its tree, with the root at 1 and then by level.
   */
  private final int[][] latches;

  private int cycle;
  private long macs;
  private long ofmapReads;
  private long ofmapWrites;
  private long registerReads;
  private long registerWrites;
  private long peToPe;

  SpatialArray(Datapath datapath, Accelerator design, Layer layer, Tensor input, Tensor weight) {
    type = design.type();
    held = datapath.held;
    passesEast = datapath.multicast == Multicast.SYSTOLIC;
    spreadsM = datapath.multicast == Multicast.WEIGHTS;
    times = (int) (spreadsM ? layer.n() : layer.m());
    spread = (int) (spreadsM ? layer.m() : layer.n());
    depth = (int) layer.k();
    rows = datapath.sums == Sums.ONE_ROW ? 1 : Math.min(design.rows(), depth);
    columns = datapath.multicast == Multicast.ONE_COLUMN ? 1 : Math.min(design.columns(), spread);
    sums = rows == 1 ? Sums.ONE_ROW : datapath.sums;
    spreadTiles = Math.ceilDiv(spread, columns);
    kTiles = Math.ceilDiv(depth, rows);
    steps = times * spreadTiles * kTiles;
    leaves = Integer.highestOneBit(2 * rows - 1);
    ifmap = new OperandBuffer(input, layer instanceof Gemm ? depth : 1, 1);
    filter = new OperandBuffer(weight, 1, (int) layer.n());
    ofmap = new int[times * spread];
    east = new int[columns][rows];
    weights = new int[columns][rows];
    accumulators = new int[columns];
    latches = new int[columns][2 * leaves];
  }

  /** Runs until the last result is written, and gives the number of cycles. */
  long run(Tensor result) {
    int levels = Integer.numberOfTrailingZeros(leaves);
    int latency = sums == Sums.TREE ? levels : rows - 1;
    for (int retired = 0; retired < steps * columns; cycle++) {
      for (int column = columns - 1; column >= 0; column--) {
        int newest = cycle - (passesEast ? column : 0);
        if (sums == Sums.TREE) clockTree(latches[column]);
        for (int row = rows - 1; row >= 0; row--) {
          int index = newest - (sums == Sums.SYSTOLIC ? row : 0);
          if (index >= 0 && index < steps) clockPe(step(index), row, column);
        }
        if (newest < latency || newest - latency >= steps) continue;
        if (sums != Sums.ONE_ROW) retire(step(newest - latency), column);
        retired++;
      }
    }
    result.accumulate(0, IntStream.range(0, ofmap.length).toArray(), ofmap);
    return cycle;
  }

  long pes() {
    return (long) rows * columns;
  }

  long macs() {
    return macs;
  }

  Accesses accesses() {
    return new Accesses(
        ifmap.reads(),
        filter.reads(),
        ofmapReads,
        ofmapWrites,
        registerReads,
        registerWrites,
        peToPe);
  }

  /** Weights stay if time is the innermost loop, and outputs if K is. */
  private Step step(int index) {
    return held == Held.WEIGHT
        ? new Step(index % times, index / times / kTiles, index / times % kTiles)
        : new Step(index / kTiles / spreadTiles, index / kTiles % spreadTiles, index % kTiles);
  }

  private void clockPe(Step step, int row, int column) {
    if (!isBusy(step, column)) return;
    int k = step.kTile * rows + row;
    int a = k < depth ? shared(step, k, row, column) : 0;
    int b = k < depth ? own(step, k, row, column) : 0;
    if (k < depth) macs++;
    int[] latch = latches[column];
    switch (sums) {
      case ONE_ROW -> store(step, column, type.mac(a, b, load(step, column)));
      case TREE -> latch[leaves + row] = type.mac(a, b, 0);
      case SYSTOLIC -> {
        latch[row] = type.mac(a, b, row == 0 ? 0 : latch[row - 1]);
        if (row > 0) peToPe++;
      }
    }
  }

  /** The operand that a whole row uses. */
  private int shared(Step step, int k, int row, int column) {
    if (passesEast && column > 0) {
      peToPe++;
      east[column][row] = east[column - 1][row];
    } else {
      east[column][row] = (spreadsM ? filter : ifmap).read(step.time, k, cycle);
    }
    return east[column][row];
  }

  private int own(Step step, int k, int row, int column) {
    int place = step.spreadTile * columns + column;
    if (held != Held.WEIGHT) return (spreadsM ? ifmap : filter).read(place, k, cycle);
    if (step.time == 0) {
      weights[column][row] = filter.read(place, k, cycle);
      registerWrites++;
    }
    registerReads++;
    return weights[column][row];
  }

  private void clockTree(int[] nodes) {
    for (int i = 1; i < leaves; i++) nodes[i] = type.add(nodes[2 * i], nodes[2 * i + 1]);
  }

  /** A column's sum has come out of its tree, with two inputs for each adder, or its last PE. */
  private void retire(Step step, int column) {
    if (!isBusy(step, column)) return;
    if (sums == Sums.TREE) peToPe += 2L * (rows - 1);
    int sum = latches[column][sums == Sums.TREE ? 1 : rows - 1];
    store(step, column, type.add(load(step, column), sum));
  }

  private int load(Step step, int column) {
    if (held == Held.OUTPUT) registerReads++;
    if (step.kTile == 0) return 0;
    if (held == Held.OUTPUT) return accumulators[column];
    ofmapReads++;
    return ofmap[address(step, column)];
  }

  private void store(Step step, int column, int sum) {
    if (held == Held.OUTPUT) {
      accumulators[column] = sum;
      registerWrites++;
      if (step.kTile < kTiles - 1) return;
      registerReads++;
    }
    ofmap[address(step, column)] = sum;
    ofmapWrites++;
  }

  private boolean isBusy(Step step, int column) {
    return step.spreadTile * columns + column < spread;
  }

  private int address(Step step, int column) {
    int place = step.spreadTile * columns + column;
    return spreadsM ? place * times + step.time : step.time * spread + place;
  }
}
