package org.pudiannao.chip;

/** The elements that one half of the buffers holds for now. */
final class Tile {
  private final int half;
  private long first;
  private int length;

  Tile(int half) {
    this.half = half;
  }

  void moveTo(long first, int length) {
    this.first = first;
    this.length = length;
  }

  int half() {
    return half;
  }

  /** The first element's index in the run. */
  long first() {
    return first;
  }

  int length() {
    return length;
  }
}
