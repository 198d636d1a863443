package org.pudiannao.systolic;

import static jdk.incubator.vector.IntVector.fromArray;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The mesh with each row as vectors and its propagate bits as masks. Each kind of register is one
 * flat array, row after row. Registers that move every cycle are not copied: the window through
 * which they are seen slides back by a column or a row, and is carried forward when it runs out.
 */
final class VectorMesh implements Mesh {
  private static final VectorSpecies<Integer> S = IntVector.SPECIES_PREFERRED;
  private static final int LANES = S.length();

  /** The cycles between two copies of the sliding registers. */
  private static final int SLIDE = 32;

  private final boolean integer;
  private final boolean outputStays;
  private final int rows;
  private final int pitch;
  private final int size;
  private final Ports ports;
  private final int[] east;
  private final int[] south;
  private final boolean[] propagate;
  private final int[][] stationary;

  /** How many more cycles the windows can slide. */
  private int room;

  VectorMesh(Accelerator design) {
    integer = design.type().isInteger();
    outputStays = design.dataflow() == Dataflow.OS;
    rows = design.rows();
    pitch = Math.ceilDiv(design.columns(), LANES) * LANES;
    size = rows * pitch;
    ports = new Ports(rows, pitch);
    east = new int[size + SLIDE];
    south = new int[size + SLIDE * pitch];
    propagate = new boolean[size + SLIDE * pitch];
    stationary = new int[2][size];
  }

  @Override
  public Ports ports() {
    return ports;
  }

  @Override
  public void clock() {
    slide();
    if (outputStays) readPassing();
    shift(0);
    shift(1);
    if (outputStays) {
      accumulateInPlace();
    } else {
      accumulateDownward();
      System.arraycopy(south, room * pitch + size - pitch, ports.south, 0, pitch);
    }
  }

  private void slide() {
    if (room == 0) {
      room = SLIDE;
      System.arraycopy(east, 0, east, room, size);
      System.arraycopy(south, 0, south, room * pitch, size);
      System.arraycopy(propagate, 0, propagate, room * pitch, size);
    }
    room--;
    for (int row = 0; row < rows; row++) east[room + row * pitch] = ports.west[row];
    System.arraycopy(ports.north, 0, south, room * pitch, pitch);
    System.arraycopy(ports.propagate, 0, propagate, room * pitch, pitch);
  }

  private void readPassing() {
    int bottom = size - pitch;
    for (int column = 0; column < pitch; column += LANES) {
      VectorMask<Integer> bits = VectorMask.fromArray(S, propagate, room * pitch + bottom + column);
      fromArray(S, stationary[0], bottom + column)
          .blend(fromArray(S, stationary[1], bottom + column), bits)
          .intoArray(ports.south, column);
    }
  }

  private void shift(int register) {
    int[] cells = stationary[register];
    int top = room * pitch;
    for (int column = 0; column < pitch; column += LANES) {
      VectorMask<Integer> line = VectorMask.fromArray(S, ports.shift[register], column);
      if (!line.anyTrue()) continue;
      VectorMask<Integer> flip = S.maskAll(register == 0);
      IntVector above = fromArray(S, ports.load, column);
      for (int i = column; i < size; i += pitch) {
        VectorMask<Integer> passing = VectorMask.fromArray(S, propagate, top + i).xor(flip);
        IntVector own = fromArray(S, cells, i);
        own.blend(above, passing.and(line)).intoArray(cells, i);
        above = own;
      }
    }
  }

  private void accumulateDownward() {
    int[] zero = stationary[0];
    int[] one = stationary[1];
    int left = room;
    int top = room * pitch;
    for (int i = 0; i < size; i += LANES) {
      VectorMask<Integer> bits = VectorMask.fromArray(S, propagate, top + i);
      IntVector working = fromArray(S, one, i).blend(fromArray(S, zero, i), bits);
      mac(fromArray(S, east, left + i), working, fromArray(S, south, top + i))
          .intoArray(south, top + i);
    }
  }

  private void accumulateInPlace() {
    int[] zero = stationary[0];
    int[] one = stationary[1];
    int left = room;
    int top = room * pitch;
    for (int i = 0; i < size; i += LANES) {
      VectorMask<Integer> bits = VectorMask.fromArray(S, propagate, top + i);
      IntVector first = fromArray(S, zero, i);
      IntVector second = fromArray(S, one, i);
      IntVector sum =
          mac(
              fromArray(S, east, left + i),
              fromArray(S, south, top + i),
              second.blend(first, bits));
      first.blend(sum, bits).intoArray(zero, i);
      sum.blend(second, bits).intoArray(one, i);
    }
  }

  private IntVector mac(IntVector a, IntVector b, IntVector sum) {
    if (integer) return a.mul(b).add(sum);
    return a.reinterpretAsFloats()
        .fma(b.reinterpretAsFloats(), sum.reinterpretAsFloats())
        .reinterpretAsInts();
  }

  @Override
  public int word(Register register, int row, int column) {
    int pe = row * pitch + column;
    return switch (register) {
      case EAST -> east[room + pe];
      case SOUTH -> south[room * pitch + pe];
      case STATIONARY_0 -> stationary[0][pe];
      case STATIONARY_1 -> stationary[1][pe];
    };
  }

  @Override
  public boolean propagate(int row, int column) {
    return propagate[(room + row) * pitch + column];
  }
}
