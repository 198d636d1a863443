package org.pudiannao.systolic;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.pudiannao.systolic.Feed.Range;

/** Cuts a product into folds, in the order of {@link Mapping}, and counts the words they move. */
final class Folds implements Iterator<Fold> {
  private final Product product;
  private final Mapping mapping;
  private final boolean westIsLeft;
  private long next;
  private long westWords;
  private long northWords;
  private long southWords;

  Folds(Product product, Mapping mapping) {
    this.product = product;
    this.mapping = mapping;
    westIsLeft = product.leftIsIfmap != (mapping.design().dataflow() == Dataflow.IS);
  }

  Mapping.Edges edges() {
    return new Mapping.Edges(westWords, northWords, southWords);
  }

  @Override
  public boolean hasNext() {
    return next < mapping.folds();
  }

  @Override
  public Fold next() {
    if (!hasNext()) throw new NoSuchElementException();
    int rows = mapping.design().rows();
    int columns = mapping.design().columns();
    int fold = (int) (next % mapping.foldsPerPass());
    long pass = next++ / mapping.foldsPerPass();
    return new Tile(
        (int) (pass / mapping.passes()),
        Range.tile(fold * rows, rows, (int) mapping.down()),
        Range.tile((int) (pass % mapping.passes()) * columns, columns, (int) mapping.across()));
  }

  private final class Tile implements Fold {
    private final int group;
    private final Range westFree;
    private final Feed west;
    private final Feed north;
    private final int[] columnOffsets;

    Tile(int group, Range down, Range across) {
      this.group = group;
      Range time = new Range(0, beats());
      westFree = mapping.outputsStay() ? down : time;
      Range depth = mapping.outputsStay() ? time : down;
      west = new Feed(product, westIsLeft, group, westFree, depth, !mapping.outputsStay());
      north = new Feed(product, !westIsLeft, group, across, depth, false);
      columnOffsets = new int[across.count()];
      Arrays.setAll(columnOffsets, column -> offset(!westIsLeft, across.first() + column));
    }

    @Override
    public int beats() {
      return (int) mapping.beats();
    }

    @Override
    public void west(int beat, int[] words) {
      westWords += west.read(beat, words);
    }

    @Override
    public void north(int index, int[] words) {
      northWords += north.read(index, words);
    }

    @Override
    public void south(int index, int[] words) {
      if (index >= westFree.count()) return;
      int start = offset(westIsLeft, westFree.first() + index);
      product.result.accumulate(start, columnOffsets, words);
      southWords += columnOffsets.length;
    }

    private int offset(boolean left, int free) {
      return left ? product.rowOffset(group, free) : product.columnOffset(free);
    }
  }
}
