package org.pudiannao.mlu;

import java.util.Arrays;
import org.pudiannao.host.Host;
import org.pudiannao.jit.RowLoop;
import org.pudiannao.mlu.Instruction.Shape;

/** {@link Pipeline#sum} through a loop of {@link VectorStages}, on operands padded to fit it. */
final class VectorPipeline {
  private final Design design;
  private final int vector = Host.lanes();
  private final int[] strides = new int[3];
  private float[] hot = {};
  private float[] cold = {};
  private float[] sums = {};

  VectorPipeline(Design design) {
    this.design = design;
  }

  /**
   * False, with the tile unchanged, if some sum is not finite or may have overflowed on the way.
   */
  boolean sum(RowLoop loop, Route route, Shape shape, Tile tile) {
    int rows = shape.rows();
    int columns = shape.columns();
    int depth = Math.ceilDiv(shape.depth(), design.lanes()) * design.lanes();
    int width = Math.ceilDiv(columns, vector) * vector;

    // Against a zero, a NaN counts in no comparison and a zero adds to no sum.
    float[] left = tile.hot();
    if (depth > shape.depth()) {
      hot = pad(left, rows, shape.depth(), hot, rows, depth, route.counts() ? Float.NaN : 0);
      left = hot;
    }
    float[] right = tile.cold();
    if (depth > shape.depth() || width > columns) {
      cold = pad(right, shape.depth(), columns, cold, depth, width, 0);
      right = cold;
    }
    sums = pad(tile.sums(), rows, columns, sums, rows, width, 0);
    for (int i = 0; i < rows * width; i++) sums[i] += 0f;

    strides[0] = depth;
    strides[1] = width;
    strides[2] = width;
    for (int from = 0; from < depth; from += design.lanes()) {
      for (int column = 0; column < width; column += vector) {
        loop.run(left, from, right, from * width + column, sums, column, rows, strides);
      }
    }
    if (Executor.overflows(sums, rows * width) > 0) return false;
    copy(sums, width, tile.sums(), columns, rows, columns);
    return true;
  }

  private static float[] pad(
      float[] from, int rows, int columns, float[] room, int height, int width, float filler) {
    float[] to = room.length < height * width ? new float[height * width] : room;
    Arrays.fill(to, columns == width ? rows * width : 0, height * width, filler);
    copy(from, columns, to, width, rows, columns);
    return to;
  }

  private static void copy(
      float[] from, int fromStride, float[] to, int toStride, int rows, int columns) {
    if (fromStride == toStride) {
      System.arraycopy(from, 0, to, 0, rows * columns);
      return;
    }
    for (int row = 0; row < rows; row++) {
      System.arraycopy(from, row * fromStride, to, row * toStride, columns);
    }
  }
}
