package org.pudiannao.systolic;

import org.pudiannao.numeric.Fma;

/** The tile kernel for a JVM without the Vector API. */
final class ScalarKernel implements TileKernel {
  private static final int WIDTH = 48;

  @Override
  public int width() {
    return WIDTH;
  }

  @Override
  public void pack(float[] line, int at, float[] panel, int k) {
    System.arraycopy(line, at, panel, k * WIDTH, WIDTH);
  }

  @Override
  public void multiply(
      float[] strip, float[][] panels, float[][] tiles, int first, int end, Chains chains) {
    for (int i = first; i < end; i++) multiplyTile(strip, panels[i], tiles[i], chains);
  }

  private static void multiplyTile(float[] strip, float[] panel, float[] tile, Chains chains) {
    boolean resume = chains.resume();
    for (int from = 0; from < chains.depth(); from += chains.length()) {
      float[] sums = resume ? tile : new float[tile.length];
      for (int k = from; k < Math.min(chains.depth(), from + chains.length()); k++) {
        for (int row = 0; row < ROWS; row++) {
          float a = strip[row * DEPTH + k];
          for (int j = 0; j < WIDTH; j++) {
            sums[row * WIDTH + j] = Fma.fma(a, panel[k * WIDTH + j], sums[row * WIDTH + j]);
          }
        }
      }
      if (!resume) for (int i = 0; i < tile.length; i++) tile[i] += sums[i];
    }
  }

  @Override
  public void multiply(float weight, float[] line, float[] sums, int count) {
    for (int i = 0; i < count; i++) sums[i] = Fma.fma(weight, line[i], sums[i]);
  }

  @Override
  public void unpack(float[] tile, int row, float[] line, int at) {
    for (int j = 0; j < WIDTH; j++) {
      line[at + j] = Tensor.canonical(tile[row * WIDTH + j]);
      tile[row * WIDTH + j] = 0;
    }
  }
}
