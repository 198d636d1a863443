package org.pudiannao.chip;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.util.Arrays;
import org.pudiannao.graph.Op;
import org.pudiannao.isa.Algebra;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Operand;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.numeric.Format;

/** All that the interpreter's wave can read and write: its registers, and the buffers. */
final class Storage implements Algebra {
  private final Executable executable;
  private final MemoryMap map;
  private final Buffers buffers;

  // Each indexed by register, then by PE.
  private final int[][] registers;
  private final boolean[][] written;
  private final int[][] predicates;

  private int half;
  private int at;

  Storage(Executable executable, MemoryMap map, Buffers buffers) {
    this.executable = executable;
    this.map = map;
    this.buffers = buffers;
    int width = map.plan().waveElements();
    this.registers = new int[executable.program().uses(Bank.STORAGE)][width];
    this.written = new boolean[registers.length][width];
    this.predicates = new int[executable.program().uses(Bank.PREDICATE)][width];
  }

  /** Starts the wave whose first element is number {@code at} in that half of the buffers. */
  void start(int half, int at) {
    this.half = half;
    this.at = at;
    for (boolean[] register : written) Arrays.fill(register, false);
  }

  /** Whether the PE has a value for it. The assembler sees to that for all but storage. */
  boolean holds(Operand operand, int pe) {
    return !(operand instanceof Register r && r.bank() == Bank.STORAGE) || written[r.index()][pe];
  }

  int read(Operand operand, int pe) {
    if (operand instanceof Immediate immediate) return immediate.bits();
    if (operand instanceof Entries entries) return executable.tables.indexOf(entries.table());
    Register register = (Register) operand;
    int index = register.index();
    return switch (register.bank()) {
      case STORAGE -> registers[index][pe];
      case PREDICATE -> predicates[index][pe];
      case TEMPORARY -> buffers.output().get(JAVA_INT_UNALIGNED, temporary(index, pe));
      case INPUT -> load(element(map.inputAt(half, index), pe));
      case OUTPUT -> throw new IllegalStateException("no instruction reads the output");
    };
  }

  void write(Register target, int pe, int bits) {
    switch (target.bank()) {
      case STORAGE -> {
        registers[target.index()][pe] = bits;
        written[target.index()][pe] = true;
      }
      case PREDICATE -> predicates[target.index()][pe] = bits;
      case TEMPORARY ->
          buffers.output().set(JAVA_INT_UNALIGNED, temporary(target.index(), pe), bits);
      case OUTPUT -> store(element(map.outputAt(half), pe), bits);
      case INPUT -> throw new IllegalStateException("no instruction writes an input");
    }
  }

  private long temporary(int index, int pe) {
    return map.temporaryAt(index) + (long) pe * Integer.BYTES;
  }

  private long element(long tile, int pe) {
    return tile + ((long) at + pe) * map.format().bytes();
  }

  private int load(long address) {
    Format format = map.format();
    return format == Format.F32
        ? buffers.cold().get(JAVA_INT_UNALIGNED, address)
        : Float.floatToRawIntBits(format.widen(buffers.cold().get(JAVA_SHORT_UNALIGNED, address)));
  }

  private void store(long address, int bits) {
    Format format = map.format();
    if (format == Format.F32) buffers.output().set(JAVA_INT_UNALIGNED, address, bits);
    else
      buffers
          .output()
          .set(JAVA_SHORT_UNALIGNED, address, format.narrow(Float.intBitsToFloat(bits)));
  }

  @Override
  public int apply(Op op, int a, int b, int c) {
    return op.apply(a, b, c);
  }

  @Override
  public int constant(int bits) {
    return bits;
  }

  @Override
  public int entry(int table, int index) {
    int entry = executable.tables.get(table).wrap(index);
    if (entry >= length(table)) return 0;
    long address = executable.addressOf(table) + (long) entry * Integer.BYTES;
    return buffers.hot().get(JAVA_INT_UNALIGNED, address);
  }

  @Override
  public int length(int table) {
    return executable.tables.get(table).length();
  }
}
