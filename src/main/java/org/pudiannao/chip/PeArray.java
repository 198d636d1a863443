package org.pudiannao.chip;

/** The M×N array, with a program loaded and attached to the buffers. */
interface PeArray {
  /** Runs the program over the tile, an element to a PE and wave after wave. */
  void run(Tile tile, Activity activity);
}
