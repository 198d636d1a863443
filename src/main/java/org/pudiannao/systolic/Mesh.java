package org.pudiannao.systolic;

/** The PEs and the wires between them. {@link ScalarMesh} is the specification. */
interface Mesh {
  Ports ports();

  /** Advances every register by one cycle. */
  void clock();

  int word(Register register, int row, int column);

  boolean propagate(int row, int column);
}
