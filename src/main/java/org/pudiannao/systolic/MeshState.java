package org.pudiannao.systolic;

/** Every register of the mesh just after a clock edge. It is valid only until the next edge. */
public interface MeshState {
  /** The cycle that has just ended, counted from 0 and leaving out stalls. */
  long cycle();

  /** An int for int8 operands; otherwise the bits of a float. */
  int word(Register register, int row, int column);

  double value(Register register, int row, int column);

  boolean propagate(int row, int column);
}
