package org.pudiannao.systolic;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The tile kernel on vectors, two to a width. Its loops are written out, because vectors in an
 * array would be boxed.
 */
final class VectorKernel implements TileKernel {
  private static final VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = S.length();
  private static final int WIDTH = 2 * LANES;

  /** Whether there are 32 registers, as with AVX-512, and so room for the sums of two tiles. */
  private static final boolean PAIRS = LANES >= 16;

  private final float[] zeros = new float[ROWS * WIDTH];

  @Override
  public int width() {
    return WIDTH;
  }

  @Override
  public void pack(float[] line, int at, float[] panel, int k) {
    fromArray(S, line, at).intoArray(panel, k * WIDTH);
    fromArray(S, line, at + LANES).intoArray(panel, k * WIDTH + LANES);
  }

  @Override
  public void multiply(
      float[] strip, float[][] panels, float[][] tiles, int first, int end, Chains chains) {
    int i = first;
    for (; PAIRS && i + 1 < end; i += 2) {
      multiplyPair(strip, panels[i], panels[i + 1], tiles[i], tiles[i + 1], chains);
    }
    for (; i < end; i++) multiplyTile(strip, panels[i], tiles[i], chains);
  }

  /**
   * Twelve sums keep two FMA pipes full. Two rows are indexed with {@code ^} where {@code +} would
   * give the same. That leaves their bounds checks in the loop, and so stops C2 from loading all
   * six broadcasts first, which spills from AVX2's 16 registers and halves the speed.
   */
  private void multiplyTile(float[] strip, float[] panel, float[] tile, Chains chains) {
    float[] start = chains.resume() ? tile : zeros;
    float[] addend = chains.resume() ? zeros : tile;
    for (int from = 0; from < chains.depth(); from += chains.length()) {
      FloatVector c00 = fromArray(S, start, 0);
      FloatVector c01 = fromArray(S, start, LANES);
      FloatVector c10 = fromArray(S, start, 2 * LANES);
      FloatVector c11 = fromArray(S, start, 3 * LANES);
      FloatVector c20 = fromArray(S, start, 4 * LANES);
      FloatVector c21 = fromArray(S, start, 5 * LANES);
      FloatVector c30 = fromArray(S, start, 6 * LANES);
      FloatVector c31 = fromArray(S, start, 7 * LANES);
      FloatVector c40 = fromArray(S, start, 8 * LANES);
      FloatVector c41 = fromArray(S, start, 9 * LANES);
      FloatVector c50 = fromArray(S, start, 10 * LANES);
      FloatVector c51 = fromArray(S, start, 11 * LANES);
      int until = Math.min(chains.depth(), from + chains.length());
      for (int k = from; k < until; k++) {
        FloatVector b0 = fromArray(S, panel, k * WIDTH);
        FloatVector b1 = fromArray(S, panel, k * WIDTH + LANES);
        FloatVector a = broadcast(S, strip[k]);
        c00 = a.fma(b0, c00);
        c01 = a.fma(b1, c01);
        a = broadcast(S, strip[k + DEPTH]);
        c10 = a.fma(b0, c10);
        c11 = a.fma(b1, c11);
        a = broadcast(S, strip[k ^ (2 * DEPTH)]);
        c20 = a.fma(b0, c20);
        c21 = a.fma(b1, c21);
        a = broadcast(S, strip[k + 3 * DEPTH]);
        c30 = a.fma(b0, c30);
        c31 = a.fma(b1, c31);
        a = broadcast(S, strip[k ^ (4 * DEPTH)]);
        c40 = a.fma(b0, c40);
        c41 = a.fma(b1, c41);
        a = broadcast(S, strip[k + 5 * DEPTH]);
        c50 = a.fma(b0, c50);
        c51 = a.fma(b1, c51);
      }
      c00.add(fromArray(S, addend, 0)).intoArray(tile, 0);
      c01.add(fromArray(S, addend, LANES)).intoArray(tile, LANES);
      c10.add(fromArray(S, addend, 2 * LANES)).intoArray(tile, 2 * LANES);
      c11.add(fromArray(S, addend, 3 * LANES)).intoArray(tile, 3 * LANES);
      c20.add(fromArray(S, addend, 4 * LANES)).intoArray(tile, 4 * LANES);
      c21.add(fromArray(S, addend, 5 * LANES)).intoArray(tile, 5 * LANES);
      c30.add(fromArray(S, addend, 6 * LANES)).intoArray(tile, 6 * LANES);
      c31.add(fromArray(S, addend, 7 * LANES)).intoArray(tile, 7 * LANES);
      c40.add(fromArray(S, addend, 8 * LANES)).intoArray(tile, 8 * LANES);
      c41.add(fromArray(S, addend, 9 * LANES)).intoArray(tile, 9 * LANES);
      c50.add(fromArray(S, addend, 10 * LANES)).intoArray(tile, 10 * LANES);
      c51.add(fromArray(S, addend, 11 * LANES)).intoArray(tile, 11 * LANES);
    }
  }

  /** Two tiles share each broadcast, which leaves ten loads for 24 FMAs. */
  private void multiplyPair(
      float[] strip,
      float[] panel,
      float[] nextPanel,
      float[] tile,
      float[] nextTile,
      Chains chains) {
    float[] start = chains.resume() ? tile : zeros;
    float[] nextStart = chains.resume() ? nextTile : zeros;
    float[] addend = chains.resume() ? zeros : tile;
    float[] nextAddend = chains.resume() ? zeros : nextTile;
    FloatVector c00 = fromArray(S, start, 0);
    FloatVector c01 = fromArray(S, start, LANES);
    FloatVector c02 = fromArray(S, nextStart, 0);
    FloatVector c03 = fromArray(S, nextStart, LANES);
    FloatVector c10 = fromArray(S, start, 2 * LANES);
    FloatVector c11 = fromArray(S, start, 3 * LANES);
    FloatVector c12 = fromArray(S, nextStart, 2 * LANES);
    FloatVector c13 = fromArray(S, nextStart, 3 * LANES);
    FloatVector c20 = fromArray(S, start, 4 * LANES);
    FloatVector c21 = fromArray(S, start, 5 * LANES);
    FloatVector c22 = fromArray(S, nextStart, 4 * LANES);
    FloatVector c23 = fromArray(S, nextStart, 5 * LANES);
    FloatVector c30 = fromArray(S, start, 6 * LANES);
    FloatVector c31 = fromArray(S, start, 7 * LANES);
    FloatVector c32 = fromArray(S, nextStart, 6 * LANES);
    FloatVector c33 = fromArray(S, nextStart, 7 * LANES);
    FloatVector c40 = fromArray(S, start, 8 * LANES);
    FloatVector c41 = fromArray(S, start, 9 * LANES);
    FloatVector c42 = fromArray(S, nextStart, 8 * LANES);
    FloatVector c43 = fromArray(S, nextStart, 9 * LANES);
    FloatVector c50 = fromArray(S, start, 10 * LANES);
    FloatVector c51 = fromArray(S, start, 11 * LANES);
    FloatVector c52 = fromArray(S, nextStart, 10 * LANES);
    FloatVector c53 = fromArray(S, nextStart, 11 * LANES);
    for (int from = 0; from < chains.depth(); from += chains.length()) {
      int until = Math.min(chains.depth(), from + chains.length());
      for (int k = from; k < until; k++) {
        FloatVector b0 = fromArray(S, panel, k * WIDTH);
        FloatVector b1 = fromArray(S, panel, k * WIDTH + LANES);
        FloatVector b2 = fromArray(S, nextPanel, k * WIDTH);
        FloatVector b3 = fromArray(S, nextPanel, k * WIDTH + LANES);
        FloatVector a = broadcast(S, strip[k]);
        c00 = a.fma(b0, c00);
        c01 = a.fma(b1, c01);
        c02 = a.fma(b2, c02);
        c03 = a.fma(b3, c03);
        a = broadcast(S, strip[k + DEPTH]);
        c10 = a.fma(b0, c10);
        c11 = a.fma(b1, c11);
        c12 = a.fma(b2, c12);
        c13 = a.fma(b3, c13);
        a = broadcast(S, strip[k + 2 * DEPTH]);
        c20 = a.fma(b0, c20);
        c21 = a.fma(b1, c21);
        c22 = a.fma(b2, c22);
        c23 = a.fma(b3, c23);
        a = broadcast(S, strip[k + 3 * DEPTH]);
        c30 = a.fma(b0, c30);
        c31 = a.fma(b1, c31);
        c32 = a.fma(b2, c32);
        c33 = a.fma(b3, c33);
        a = broadcast(S, strip[k + 4 * DEPTH]);
        c40 = a.fma(b0, c40);
        c41 = a.fma(b1, c41);
        c42 = a.fma(b2, c42);
        c43 = a.fma(b3, c43);
        a = broadcast(S, strip[k + 5 * DEPTH]);
        c50 = a.fma(b0, c50);
        c51 = a.fma(b1, c51);
        c52 = a.fma(b2, c52);
        c53 = a.fma(b3, c53);
      }
      c00.add(fromArray(S, addend, 0)).intoArray(tile, 0);
      c01.add(fromArray(S, addend, LANES)).intoArray(tile, LANES);
      c02.add(fromArray(S, nextAddend, 0)).intoArray(nextTile, 0);
      c03.add(fromArray(S, nextAddend, LANES)).intoArray(nextTile, LANES);
      c10.add(fromArray(S, addend, 2 * LANES)).intoArray(tile, 2 * LANES);
      c11.add(fromArray(S, addend, 3 * LANES)).intoArray(tile, 3 * LANES);
      c12.add(fromArray(S, nextAddend, 2 * LANES)).intoArray(nextTile, 2 * LANES);
      c13.add(fromArray(S, nextAddend, 3 * LANES)).intoArray(nextTile, 3 * LANES);
      c20.add(fromArray(S, addend, 4 * LANES)).intoArray(tile, 4 * LANES);
      c21.add(fromArray(S, addend, 5 * LANES)).intoArray(tile, 5 * LANES);
      c22.add(fromArray(S, nextAddend, 4 * LANES)).intoArray(nextTile, 4 * LANES);
      c23.add(fromArray(S, nextAddend, 5 * LANES)).intoArray(nextTile, 5 * LANES);
      c30.add(fromArray(S, addend, 6 * LANES)).intoArray(tile, 6 * LANES);
      c31.add(fromArray(S, addend, 7 * LANES)).intoArray(tile, 7 * LANES);
      c32.add(fromArray(S, nextAddend, 6 * LANES)).intoArray(nextTile, 6 * LANES);
      c33.add(fromArray(S, nextAddend, 7 * LANES)).intoArray(nextTile, 7 * LANES);
      c40.add(fromArray(S, addend, 8 * LANES)).intoArray(tile, 8 * LANES);
      c41.add(fromArray(S, addend, 9 * LANES)).intoArray(tile, 9 * LANES);
      c42.add(fromArray(S, nextAddend, 8 * LANES)).intoArray(nextTile, 8 * LANES);
      c43.add(fromArray(S, nextAddend, 9 * LANES)).intoArray(nextTile, 9 * LANES);
      c50.add(fromArray(S, addend, 10 * LANES)).intoArray(tile, 10 * LANES);
      c51.add(fromArray(S, addend, 11 * LANES)).intoArray(tile, 11 * LANES);
      c52.add(fromArray(S, nextAddend, 10 * LANES)).intoArray(nextTile, 10 * LANES);
      c53.add(fromArray(S, nextAddend, 11 * LANES)).intoArray(nextTile, 11 * LANES);
      FloatVector zero = FloatVector.zero(S);
      c00 = c01 = c02 = c03 = c10 = c11 = c12 = c13 = c20 = c21 = c22 = c23 = zero;
      c30 = c31 = c32 = c33 = c40 = c41 = c42 = c43 = c50 = c51 = c52 = c53 = zero;
    }
  }

  @Override
  public void multiply(float weight, float[] line, float[] sums, int count) {
    FloatVector a = broadcast(S, weight);
    for (int i = 0; i < count; i += LANES) {
      a.fma(fromArray(S, line, i), fromArray(S, sums, i)).intoArray(sums, i);
    }
  }

  @Override
  public void unpack(float[] tile, int row, float[] line, int at) {
    for (int j = 0; j < WIDTH; j += LANES) {
      FloatVector sums = fromArray(S, tile, row * WIDTH + j);
      sums.blend(Float.NaN, sums.compare(VectorOperators.NE, sums)).intoArray(line, at + j);
      FloatVector.zero(S).intoArray(tile, row * WIDTH + j);
    }
  }
}
