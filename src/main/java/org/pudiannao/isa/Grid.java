package org.pudiannao.isa;

/**
 * The PEs that exchange values, which get consecutive elements row by row. An array holds as many
 * grids as fit, so results depend on the program's grid and never on the array's shape.
 */
public record Grid(int rows, int columns) {
  /** Each PE on its own. */
  public static final Grid SINGLE = new Grid(1, 1);

  public int size() {
    return rows * columns;
  }

  /** The row of a wave's element number {@code lane}. */
  public int row(int lane) {
    return lane / columns % rows;
  }

  public int column(int lane) {
    return lane % columns;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
