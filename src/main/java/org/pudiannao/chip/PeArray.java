package org.pudiannao.chip;

/** The M×N array, with a program loaded and attached to the buffers. */
interface PeArray {
  /** A tile: {@code length} elements in one half of each buffer, from the run's {@code first}. */
  record Tile(int half, long first, int length) {}

  /** Runs the program over the tile, an element to a PE and wave after wave. */
  void run(Tile tile, Activity activity);
}
