package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;

/**
 * An on-chip data buffer. Its segment lies on a float array, which emitted code can address at full
 * speed whatever other segments the JVM has seen.
 */
@SuppressWarnings("ArrayRecordComponent")
record Buffer(MemorySegment memory, float[] words) {
  static Buffer of(int bytes) {
    float[] words = new float[bytes / Float.BYTES];
    return new Buffer(MemorySegment.ofArray(words), words);
  }

  /** The bytes in each of {@code parts} equal parts, in whole words. */
  int share(int parts) {
    return words.length / parts * Float.BYTES;
  }
}
