package org.pudiannao.systolic;

import java.util.Arrays;

/**
 * A layer's tensors, seen in each group as left [rows, depth] × right [depth, columns]. Left is a
 * convolution's filter, and right its {@link Im2col} matrix. A GEMM is the 1×1 convolution of its
 * K×N operand with its M×K one, so there left is the ifmap.
 */
final class Product {
  final Conv conv;
  final Tensor left;
  final Tensor right;
  final Tensor result;
  final boolean leftIsIfmap;
  final int rows;
  final int depth;
  final int columns;

  private final Im2col im2col;
  private final int pixels;

  /** Allocates the result. */
  Product(Layer layer, DataType type, Tensor ifmap, Tensor filter) {
    this(layer, type, ifmap, filter, Tensor.zeros(type.accumulator(), layer.ofmapShape()));
  }

  Product(Layer layer, DataType type, Tensor ifmap, Tensor filter, Tensor result) {
    require(layer, "an ifmap", ifmap, type, layer.ifmapShape());
    require(layer, "a filter", filter, type, layer.filterShape());
    require(layer, "an ofmap", result, type.accumulator(), layer.ofmapShape());
    this.result = result;
    conv = asConv(layer);
    leftIsIfmap = layer instanceof Gemm;
    left = leftIsIfmap ? ifmap : filter;
    right = leftIsIfmap ? filter : ifmap;
    rows = (int) conv.n();
    depth = (int) conv.k();
    columns = (int) conv.m();
    pixels = columns / conv.batch();
    im2col = new Im2col(conv, right);
  }

  /** Reads part of a row of left. */
  void readLeft(int group, int row, int k, int count, float[] to, int at) {
    left.widen((group * rows + row) * depth + k, 1, count, to, at);
  }

  /** Reads part of a row of right. */
  void readRight(int group, int k, int column, int count, float[] to, int at) {
    im2col.read(group, k, column, count, to, at);
  }

  /** Whether right, over all groups, is stored as the matrix itself, in floats. */
  boolean rightIsPlain() {
    return right.type() == DataType.F32
        && conv.batch() == 1
        && conv.height().equals(pointwise(conv.height().input()))
        && conv.width().equals(pointwise(conv.width().input()));
  }

  /** An element's index in the result is the sum of its row's offset and its column's. */
  int rowOffset(int group, int row) {
    return (group * rows + row) * pixels;
  }

  int columnOffset(int column) {
    return column / pixels * conv.filters() * pixels + column % pixels;
  }

  /** Adds sums to part of a row of the result; see {@link Tensor#accumulate}. */
  void accumulate(int group, int row, int column, int count, float[] sums, boolean first) {
    for (int done = 0, run; done < count; done += run) {
      run = Math.min(count - done, pixels - (column + done) % pixels);
      result.accumulate(
          rowOffset(group, row) + columnOffset(column + done), run, sums, done, first);
    }
  }

  private static Conv asConv(Layer layer) {
    return switch (layer) {
      case Conv conv -> conv;
      case Gemm(String name, long m, long n, long k, int groups) ->
          new Conv(
              name,
              1,
              (int) k * groups,
              (int) m * groups,
              groups,
              pointwise(1),
              pointwise((int) n));
    };
  }

  private static Window pointwise(int length) {
    return Window.of(length, 1, 1, 0);
  }

  private static void require(Layer layer, String role, Tensor given, DataType type, long[] shape) {
    if (given.type() != type || !Arrays.equals(given.shape(), shape)) {
      throw new IllegalArgumentException(
          "'%s' needs %s of %s%s, not %s"
              .formatted(layer.name(), role, type, Arrays.toString(shape), given));
    }
  }
}
