package org.pudiannao.systolic;

import java.util.Arrays;

/** The mesh, one {@link Pe} at a time. */
final class ScalarMesh implements Mesh {
  private final DataType type;
  private final boolean outputStays;
  private final int rows;
  private final int columns;
  private final Ports ports;

  /** Row 0 is no PE: it stands for the ports on the top edge. */
  private final Pe[][] pes;

  ScalarMesh(Accelerator design) {
    type = design.type();
    outputStays = design.dataflow() == Dataflow.OS;
    rows = design.rows();
    columns = design.columns();
    ports = new Ports(rows, columns);
    pes = new Pe[rows + 1][columns];
    for (Pe[] row : pes) Arrays.setAll(row, _ -> new Pe());
  }

  @Override
  public Ports ports() {
    return ports;
  }

  /** From the far corner back, so that each PE sees its neighbours as they were. */
  @Override
  public void clock() {
    for (int column = 0; column < columns; column++) {
      Pe edge = pes[0][column];
      edge.south = ports.north[column];
      edge.propagate = ports.propagate[column];
      Arrays.fill(edge.stationary, ports.load[column]);
      int leaving = Pe.passing(pes[rows - 1][column].propagate);
      if (outputStays) ports.south[column] = pes[rows][column].stationary[leaving];
    }
    for (int row = rows; row > 0; row--) {
      for (int column = columns - 1; column >= 0; column--) {
        Pe above = pes[row - 1][column];
        int west = column == 0 ? ports.west[row - 1] : pes[row][column - 1].east;
        boolean shift = ports.shift[Pe.passing(above.propagate)][column];
        pes[row][column].clock(type, outputStays, west, above, shift);
      }
    }
    if (!outputStays) Arrays.setAll(ports.south, column -> pes[rows][column].south);
  }

  @Override
  public int word(Register register, int row, int column) {
    Pe pe = pes[row + 1][column];
    return switch (register) {
      case EAST -> pe.east;
      case SOUTH -> pe.south;
      case STATIONARY_0 -> pe.stationary[0];
      case STATIONARY_1 -> pe.stationary[1];
    };
  }

  @Override
  public boolean propagate(int row, int column) {
    return pes[row + 1][column].propagate;
  }
}
