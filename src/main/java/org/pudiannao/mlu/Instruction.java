package org.pudiannao.mlu;

import org.jspecify.annotations.Nullable;

/**
 * The five slots: control ({@code shape}), HotBuf, ColdBuf, OutputBuf ({@code read} and {@code
 * write}) and FU ({@code route} and {@code misc}).
 *
 * @param read where Acc starts, which is otherwise zero, or the ALU's first operand
 */
public record Instruction(
    Shape shape,
    @Nullable Block hot,
    @Nullable Block cold,
    @Nullable Block read,
    Block write,
    Route route,
    Misc misc) {
  /** The room that one takes in InstBuf. */
  public static final int BYTES = 64;

  /** HotBuf holds rows × depth elements, and ColdBuf depth × columns. The ALU's depth is 1. */
  public record Shape(int rows, int columns, int depth) {
    int coldRows(Route route) {
      return route.kind == Route.Kind.ALU ? rows : depth;
    }

    int writtenRows(Route route, Misc misc) {
      if (misc instanceof Misc.Sort sort) return 2 * sort.k();
      return route.kind == Route.Kind.EACH ? rows * depth : rows;
    }
  }

  /** In a cycle, each FU takes one column, and of that up to a lane's worth of the depth. */
  public long cycles(Design design) {
    long turns = Math.ceilDiv(shape.columns, design.units());
    return turns * shape.rows * Math.ceilDiv(shape.depth, design.lanes());
  }

  /** The lanes that have an element, over all its cycles. */
  public long elements() {
    return (long) shape.rows * shape.columns * shape.depth;
  }

  /** Additions, multiplications and comparisons of those elements. */
  public long operations() {
    int inMisc =
        switch (misc) {
          case Misc.Bypass _ -> 0;
          case Misc.Sort _ -> 1;
          case Misc.Table _ -> 2;
        };
    return elements() * route.operations + (long) shape.rows * shape.columns * inMisc;
  }
}
