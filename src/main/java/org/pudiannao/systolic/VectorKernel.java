package org.pudiannao.systolic;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The tile kernel on 6×2 vectors, which keep two FMA pipes full. It is written out, because vectors
 * in an array would be boxed. A panel holds all its left vectors, and then all its right ones.
 */
final class VectorKernel implements TileKernel {
  private static final VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = S.length();
  private static final int WIDTH = 2 * LANES;
  private static final int HALF = DEPTH * LANES;

  private final float[] zeros = new float[ROWS * WIDTH];

  @Override
  public int width() {
    return WIDTH;
  }

  @Override
  public void pack(float[] line, int at, float[] panel, int k) {
    fromArray(S, line, at).intoArray(panel, k * LANES);
    fromArray(S, line, at + LANES).intoArray(panel, k * LANES + HALF);
  }

  /**
   * Two rows are indexed with {@code ^} where {@code +} would give the same. That leaves their
   * bounds checks in the loop, and so stops C2 from loading all six broadcasts first, which spills
   * from AVX2's 16 registers and halves the speed.
   */
  @Override
  public void multiply(
      float[] strip, float[] panel, int depth, int chain, float[] tile, boolean resume) {
    float[] start = resume ? tile : zeros;
    float[] addend = resume ? zeros : tile;
    for (int from = 0; from < depth; from += chain) {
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
      int until = Math.min(depth, from + chain);
      for (int k = from; k < until; k++) {
        FloatVector b0 = fromArray(S, panel, k * LANES);
        FloatVector b1 = fromArray(S, panel, k * LANES + HALF);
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

  @Override
  public void unpack(float[] tile, int row, float[] line, int at) {
    for (int j = 0; j < WIDTH; j += LANES) {
      FloatVector sums = fromArray(S, tile, row * WIDTH + j);
      sums.blend(Float.NaN, sums.compare(VectorOperators.NE, sums)).intoArray(line, at + j);
      FloatVector.zero(S).intoArray(tile, row * WIDTH + j);
    }
  }
}
