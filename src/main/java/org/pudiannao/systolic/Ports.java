package org.pudiannao.systolic;

/** The wires on the mesh's edges during one cycle. All but {@link #south} are inputs. */
final class Ports {
  /** For each row, the operand that will move to the right. */
  final int[] west;

  /** For each column, what will move down: zero, unless outputs are stationary. */
  final int[] north;

  /** For each column, what its passing registers shift in: zero, if outputs are stationary. */
  final int[] load;

  final boolean[] propagate;

  /** For each stationary register and column, whether it shifts in the PEs where it is passing. */
  final boolean[][] shift;

  /** For each column, the finished partial sum, or the stationary output that was shifted out. */
  final int[] south;

  Ports(int rows, int columns) {
    west = new int[rows];
    north = new int[columns];
    load = new int[columns];
    propagate = new boolean[columns];
    shift = new boolean[2][columns];
    south = new int[columns];
  }
}
