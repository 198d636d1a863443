package org.pudiannao.jit;

import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.S2I;

import java.util.List;
import java.util.function.IntSupplier;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.numeric.Conversion;
import org.pudiannao.numeric.Format;

/** {@link Format#BF16}'s conversions, whose bit casts keep the JVM from vectorising them itself. */
public final class Bf16Vectors implements Conversion {
  private static final int ROUND = 16;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final VectorSpecies<Short> HALVES =
      VectorShape.forBitSize(FLOATS.vectorBitSize() / 2).withLanes(short.class);

  @Override
  public void widen(short[] from, int fromAt, float[] to, int toAt, int count) {
    int whole = FLOATS.loopBound(count);
    for (int i = 0; i < whole; i += FLOATS.length()) {
      ShortVector halves = ShortVector.fromArray(HALVES, from, fromAt + i);
      IntVector bits = (IntVector) halves.convertShape(S2I, INTS, 0);
      bits.lanewise(LSHL, Short.SIZE).reinterpretAsFloats().intoArray(to, toAt + i);
    }
    if (whole < count) Format.BF16.widen(from, fromAt + whole, to, toAt + whole, count - whole);
  }

  @Override
  public void narrow(float[] from, int fromAt, short[] to, int toAt, int count) {
    int whole = FLOATS.loopBound(count);
    for (int i = 0; i < whole; i += FLOATS.length()) {
      FloatVector values = FloatVector.fromArray(FLOATS, from, fromAt + i);
      IntVector bits = values.reinterpretAsInts();
      IntVector rounded = bits.add(0x7fff).add(bits.lanewise(LSHR, Short.SIZE).and(1));
      IntVector kept = rounded.blend(bits.or(0x40_0000), values.compare(NE, values).cast(INTS));
      ((ShortVector) kept.lanewise(LSHR, Short.SIZE).convertShape(I2S, HALVES, 0))
          .intoArray(to, toAt + i);
    }
    if (whole < count) Format.BF16.narrow(from, fromAt + whole, to, toAt + whole, count - whole);
  }

  /** As {@link VectorLoop#train}, on runs with and without a tail, and on one that is all tail. */
  public boolean train() {
    short[] halves = new short[Scratch.TILE];
    float[] floats = new float[Scratch.TILE];
    IntSupplier round =
        () -> {
          int turns = 0;
          for (int count : new int[] {1, Scratch.TILE - 1, Scratch.TILE, Scratch.TILE}) {
            for (int i = 0; i < ROUND; i++) {
              widen(halves, 0, floats, 0, count);
              narrow(floats, 0, halves, 0, count);
              turns += count / FLOATS.length();
            }
          }
          return turns;
        };
    return Trainer.train(List.of(new Trainer.Drill(0, round)));
  }
}
