package org.pudiannao.chip;

import java.util.Locale;

/** A figure of the chip's design. The data buffers, the clock and the power are published. */
public enum Setting {
  /** Rows of the PE array. */
  ROWS(16, 1, 64),
  /** Columns of the PE array. */
  COLUMNS(16, 1, 64),
  /** Storage registers in a PE, which the waves in flight divide between them. */
  REGISTERS(128, 1, 256),
  /** Predicate registers in a PE. */
  PREDICATES(64, 1, 256),
  /** A bundle's slots for float add, multiply, fma and conversion. */
  FLOAT_SLOTS(2, 1, 16),
  /** Cycles until their results can be read. */
  FLOAT_LATENCY(4, 1, 256),
  /** A bundle's slots for division, remainder and square root. */
  DIVIDE_SLOTS(1, 1, 16),
  /** Cycles until their results can be read. */
  DIVIDE_LATENCY(12, 1, 256),
  /** A bundle's slots for integer and bitwise work, comparisons, selects and moves. */
  ALU_SLOTS(2, 1, 16),
  /** Cycles until their results can be read. */
  ALU_LATENCY(1, 1, 256),
  /** A bundle's slots for logic on predicates. */
  PREDICATE_SLOTS(1, 1, 16),
  /** Cycles until their results can be read. */
  PREDICATE_LATENCY(1, 1, 256),
  /** A bundle's slots for loads, stores, table look-ups and exchanges. */
  MEMORY_SLOTS(1, 1, 16),
  /** Cycles that an access to a buffer takes. */
  MEMORY_LATENCY(2, 1, 256),
  /** The size of HotBuf, which holds tables. */
  HOT_BYTES(8 << 10, 16, 1 << 20),
  /** The size of ColdBuf, which holds two tiles of inputs. */
  COLD_BYTES(16 << 10, 16, 1 << 20),
  /** The size of OutputBuf, which holds two tiles of results, and temporary vectors. */
  OUTPUT_BYTES(8 << 10, 16, 1 << 20),
  /** The size of InstBuf, which holds the program. */
  INST_BYTES(32 << 10, 16, 1 << 20),
  /** What the DMA moves in a cycle. */
  DMA_BYTES_PER_CYCLE(256, 1, 1 << 20),
  /** Cycles that the DMA takes to start a transfer. */
  DMA_LATENCY(8, 0, 1 << 20),
  /** Cycles that a value takes from one PE to its neighbour. */
  HOP_LATENCY(1, 1, 256),
  /** The vectors that SIMD instructions can read or write in OutputBuf in a cycle. */
  OUTPUT_PORTS(2, 1, 4),
  /** The clock, which turns cycles into time. */
  CLOCK_MHZ(1000, 1, 1 << 20),
  /** The whole chip's power, which turns time into energy. */
  MILLIWATTS(596, 1, 1 << 20),
  /** Functional units, each an MLU and an ALU. */
  FUS(16, 1, 64),
  /** The elements that an MLU takes in a cycle: a power of two. */
  MLU_LANES(16, 1, 64),
  /** The bits of all the MLU's stages, 16 or 32, or 0 for the published mix of both. */
  MLU_BITS(0, 0, 32),
  /** Cycles from an operand's entering a functional unit to its result. */
  MLU_LATENCY(6, 0, 256),
  /** The segments that the MLU's interpolation tables can have between them. */
  MLU_SEGMENTS(256, 4, 1 << 16);

  final int standard;
  final int least;
  final int most;

  Setting(int standard, int least, int most) {
    this.standard = standard;
    this.least = least;
    this.most = most;
  }

  /** The name on the command line and in messages, such as {@code cold-bytes}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
