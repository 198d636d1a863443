package org.pudiannao.systolic;

import static jdk.incubator.vector.IntVector.fromArray;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The mesh with each row as vectors and its propagate bits as masks. Each kind of register is one
 * flat array, row after row. Registers that move every cycle are not copied: the window through
 * which they are seen slides back by a column or a row, and is carried forward when it runs out.
 * Stationary registers are held by their role, and change places when a PE's bit flips.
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
  private final int[] working;
  private final int[] passing;

  /** For each vector of columns, the cycles until the last flip has left the bottom row. */
  private final int[] unsettled;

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
    working = new int[size];
    passing = new int[size];
    unsettled = new int[pitch / LANES];
  }

  @Override
  public Ports ports() {
    return ports;
  }

  @Override
  public void clock() {
    slide();
    for (int column = 0; column < pitch; column += LANES) {
      if (outputStays) readLeaving(column);
      if (stirs(column)) swapAndShift(column);
    }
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
    for (int row = 0, at = room; row < rows; row++, at += pitch) east[at] = ports.west[row];
    System.arraycopy(ports.north, 0, south, room * pitch, pitch);
    System.arraycopy(ports.propagate, 0, propagate, room * pitch, pitch);
  }

  /** The bits that flip in this cycle. A PE's last bit lies a row below its new one. */
  private VectorMask<Integer> flips(int pe) {
    int at = room * pitch + pe;
    return VectorMask.fromArray(S, propagate, at)
        .xor(VectorMask.fromArray(S, propagate, at + pitch));
  }

  private void readLeaving(int column) {
    int pe = size - pitch + column;
    fromArray(S, passing, pe)
        .blend(fromArray(S, working, pe), flips(pe))
        .intoArray(ports.south, column);
  }

  /** Whether a bit may flip, or a register shift, in a vector of columns in this cycle. */
  private boolean stirs(int column) {
    int vector = column / LANES;
    unsettled[vector] = flips(column).anyTrue() ? rows : Math.max(0, unsettled[vector] - 1);
    return unsettled[vector] > 0
        || VectorMask.fromArray(S, ports.shift[0], column)
            .or(VectorMask.fromArray(S, ports.shift[1], column))
            .anyTrue();
  }

  private void swapAndShift(int column) {
    VectorMask<Integer> line0 = VectorMask.fromArray(S, ports.shift[0], column);
    VectorMask<Integer> differ = VectorMask.fromArray(S, ports.shift[1], column).xor(line0);
    IntVector above = fromArray(S, ports.load, column);
    int top = room * pitch;
    for (int pe = column; pe < size; pe += pitch) {
      VectorMask<Integer> bits = VectorMask.fromArray(S, propagate, top + pe);
      VectorMask<Integer> flips = VectorMask.fromArray(S, propagate, top + pe + pitch).xor(bits);
      VectorMask<Integer> line = bits.and(differ).xor(line0); // line 1 where the bit is set
      IntVector worked = fromArray(S, working, pe);
      IntVector passed = fromArray(S, passing, pe);
      worked.blend(passed, flips).intoArray(working, pe);
      passed.blend(worked, flips).blend(above, line).intoArray(passing, pe);
      above = passed;
    }
  }

  private void accumulateDownward() {
    int left = room;
    int top = room * pitch;
    for (int i = 0; i < size; i += LANES) {
      mac(fromArray(S, east, left + i), fromArray(S, working, i), fromArray(S, south, top + i))
          .intoArray(south, top + i);
    }
  }

  private void accumulateInPlace() {
    int left = room;
    int top = room * pitch;
    for (int i = 0; i < size; i += LANES) {
      mac(fromArray(S, east, left + i), fromArray(S, south, top + i), fromArray(S, working, i))
          .intoArray(working, i);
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
    boolean bit = propagate(row, column);
    return switch (register) {
      case EAST -> east[room + pe];
      case SOUTH -> south[room * pitch + pe];
      case STATIONARY_0 -> (bit ? working : passing)[pe];
      case STATIONARY_1 -> (bit ? passing : working)[pe];
    };
  }

  @Override
  public boolean propagate(int row, int column) {
    return propagate[(room + row) * pitch + column];
  }
}
