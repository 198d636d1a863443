package org.pudiannao.mlu;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.pudiannao.numeric.Format;

/**
 * Moves blocks between the memories, the buffers and the FUs. Segments are only ever copied in
 * bulk, through 16-bit words, which is quick for every kind of them.
 */
final class Mover {
  private final short[] words;
  private final short[] line;

  Mover(int mostBytes) {
    words = new short[mostBytes / Short.BYTES];
    line = new short[words.length];
  }

  /** The DMA's work on an operand, if it has any. */
  void load(Block block, List<MemorySegment> memories, MemorySegment buffer) {
    Window window = block.window();
    if (window == null) return;
    MemorySegment memory = memories.get(window.memory());
    int size = block.format().bytes() / Short.BYTES;
    int width = block.columns() * size;
    if (window.columnStride() == 1 || block.columns() == 1) {
      int run = window.rowStride() == block.columns() ? block.rows() : 1;
      for (int row = 0; row < block.rows(); row += run) {
        get(memory, window.index(row, 0) * size, words, row * width, run * width);
      }
    } else if (window.columnStride() == 0) {
      for (int row = 0; row < block.rows(); row++) {
        int at = row * width;
        get(memory, window.index(row, 0) * size, words, at, size);
        for (int done = size; done < width; done *= 2) {
          System.arraycopy(words, at, words, at + done, Math.min(done, width - done));
        }
      }
    } else {
      int run = window.rowStride() == 1 ? block.rows() : 1;
      for (int column = 0; column < block.columns(); column++) {
        for (int row = 0; row < block.rows(); row += run) {
          get(memory, window.index(row, column) * size, line, row * size, run * size);
        }
        scatter(block.rows(), size, column * size, width);
      }
    }
    MemorySegment.copy(words, 0, buffer, JAVA_SHORT_UNALIGNED, block.at(), block.rows() * width);
  }

  /** Likewise on a result. */
  void store(Block block, MemorySegment buffer, List<MemorySegment> memories) {
    Window window = block.window();
    if (window == null) return;
    MemorySegment memory = memories.get(window.memory());
    int size = block.format().bytes() / Short.BYTES;
    get(buffer, block.at() / Short.BYTES, words, 0, block.elements() * size);
    int run = window.columnStride() == 1 ? block.columns() : 1;
    for (int row = 0; row < block.rows(); row++) {
      for (int column = 0; column < block.columns(); column += run) {
        int from = (row * block.columns() + column) * size;
        long to = window.index(row, column) * block.format().bytes();
        MemorySegment.copy(words, from, memory, JAVA_SHORT_UNALIGNED, to, run * size);
      }
    }
  }

  /** Reads a block for a stage of the given format. */
  void read(Block block, MemorySegment buffer, Format stage, float[] into) {
    int count = block.elements();
    if (block.format() == Format.F16) {
      get(buffer, block.at() / Short.BYTES, words, 0, count);
    } else {
      MemorySegment.copy(buffer, JAVA_FLOAT_UNALIGNED, block.at(), into, 0, count);
      if (stage == Format.F32) return;
      Format.F16.narrow(into, words, count);
    }
    Format.F16.widen(words, 0, into, 0, count);
  }

  /** Writes a block, and leaves the values as its format has rounded them. */
  void write(float[] values, Block block, MemorySegment buffer) {
    int count = block.elements();
    if (block.format() == Format.F32) {
      MemorySegment.copy(values, 0, buffer, JAVA_FLOAT_UNALIGNED, block.at(), count);
      return;
    }
    Format.F16.narrow(values, words, count);
    Format.F16.widen(words, 0, values, 0, count);
    MemorySegment.copy(words, 0, buffer, JAVA_SHORT_UNALIGNED, block.at(), count);
  }

  private void scatter(int rows, int size, int at, int width) {
    for (int word = 0; word < size; word++) {
      for (int row = 0; row < rows; row++) words[at + word + row * width] = line[row * size + word];
    }
  }

  private static void get(MemorySegment from, long word, short[] to, int at, int count) {
    MemorySegment.copy(from, JAVA_SHORT_UNALIGNED, word * Short.BYTES, to, at, count);
  }
}
