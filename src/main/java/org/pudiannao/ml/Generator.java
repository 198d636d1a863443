package org.pudiannao.ml;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pudiannao.mlu.Block;
import org.pudiannao.mlu.Instruction;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Program;
import org.pudiannao.mlu.Route;
import org.pudiannao.mlu.Window;
import org.pudiannao.numeric.Format;

/** Turns one operation on whole matrices into instructions on tiles. */
final class Generator {
  /** A matrix, as the program names it. */
  private record Operand(Format format, Window window) {
    Block block(int at, int row, int column, int rows, int columns) {
      return new Block(format, at, rows, columns, window.at(row, column));
    }
  }

  final List<MemorySegment> memories = new ArrayList<>();
  private final Tiler tiler;
  private final Route route;
  private final @Nullable Operand hot;
  private final @Nullable Operand cold;
  private final @Nullable Operand read;
  private final Operand out;

  Generator(
      Tiler tiler,
      Route route,
      @Nullable Matrix hot,
      @Nullable Matrix cold,
      @Nullable Matrix read,
      Matrix out) {
    this.tiler = tiler;
    this.route = route;
    this.hot = hot == null ? null : operand(hot);
    this.cold = cold == null ? null : operand(cold);
    this.read = read == null ? null : operand(read);
    this.out = operand(out);
  }

  /** A strand for each panel of columns. */
  Program sums(Sums sums, Shape tile, Misc misc) {
    List<Program.Strand> strands = new ArrayList<>();
    for (int i = 0; i < sums.panels(tile); i++) {
      int panel = i;
      strands.add(to -> panel(sums, tile, misc, panel, to));
    }
    return new Program(misc instanceof Misc.Table table ? List.of(table) : List.of(), strands);
  }

  /** The ALU's results replace its first operands in OutputBuf. */
  Program elements(int height, int width) {
    Shape tile = tiler.elements(height, width);
    Program.Strand strand =
        to -> {
          int half = 0;
          for (int row = 0; row < height; row += tile.rows()) {
            int rows = Math.min(tile.rows(), height - row);
            for (int column = 0; column < width; column += tile.columns(), half ^= 1) {
              int columns = Math.min(tile.columns(), width - column);
              int at = half * tiler.outputHalf;
              to.accept(
                  new Instruction(
                      new Shape(rows, columns, 1),
                      block(hot, half * tiler.hotHalf, row, 0, rows, 1),
                      block(cold, half * tiler.coldHalf, row, column, rows, columns),
                      block(read, at, row, column, rows, columns),
                      out.block(at, row, column, rows, columns),
                      route,
                      Misc.BYPASS));
            }
          }
        };
    return new Program(List.of(), List.of(strand));
  }

  /**
   * Partial sums stay in OutputBuf until their last slice, and the k-sorter's results, in front of
   * them, until the last block. Whatever is loaded anew goes to the other half of its buffer.
   */
  private void panel(Sums sums, Shape tile, Misc misc, int panel, Consumer<Instruction> to) {
    Shape whole = sums.shape();
    int column = panel * tile.columns();
    int columns = Math.min(tile.columns(), whole.columns() - column);
    int sorterBytes = (int) sums.sorterBytes() * tile.columns();
    boolean coldStays = sums.slices(tile) == 1;
    int blockHalf = panel * sums.blocks(tile) & 1;
    int half = blockHalf * sums.slices(tile) & 1;
    for (int row = 0; row < whole.rows(); row += tile.rows(), blockHalf ^= 1) {
      int rows = Math.min(tile.rows(), whole.rows() - row);
      int sumsAt = blockHalf * tiler.outputHalf + sorterBytes;
      Block partial = new Block(Format.F32, sumsAt, rows, columns, null);
      Block result = out.block(sumsAt, row, column, rows, columns);
      Misc last = misc;
      if (misc instanceof Misc.Sort sort) {
        last = new Misc.Sort(sort.k(), row);
        result = out.block((panel & 1) * tiler.outputHalf, 0, column, 2 * sort.k(), columns);
        if (row + rows < whole.rows()) result = result.staying();
      }
      for (int from = 0; from < whole.depth(); from += tile.depth(), half ^= 1) {
        int depth = Math.min(tile.depth(), whole.depth() - from);
        int coldAt = (coldStays ? panel & 1 : half) * tiler.coldHalf;
        Block slice = block(cold, coldAt, from, column, depth, columns);
        boolean complete = from + depth == whole.depth();
        to.accept(
            new Instruction(
                new Shape(rows, columns, depth),
                block(hot, half * tiler.hotHalf, row, from, rows, depth),
                slice != null && coldStays && row > 0 ? slice.staying() : slice,
                from == 0 ? block(read, sumsAt, row, column, rows, columns) : partial,
                complete ? result : partial,
                route,
                complete ? last : Misc.BYPASS));
      }
    }
  }

  private static @Nullable Block block(
      @Nullable Operand operand, int at, int row, int column, int rows, int columns) {
    return operand == null ? null : operand.block(at, row, column, rows, columns);
  }

  private Operand operand(Matrix matrix) {
    if (!memories.contains(matrix.memory)) memories.add(matrix.memory);
    return new Operand(matrix.format, matrix.window(memories.indexOf(matrix.memory)));
  }
}
