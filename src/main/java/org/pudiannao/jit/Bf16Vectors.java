package org.pudiannao.jit;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;

import java.util.List;
import java.util.function.IntSupplier;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.numeric.Conversion;
import org.pudiannao.numeric.Format;

/**
 * {@link Format#BF16}'s conversions, whose bit casts keep the JVM from vectorising them itself.
 *
 * <p>To spare the shuffles, it changes the order: each whole vector of halves becomes a vector of
 * its even elements and one of its odd ones. Narrowing puts them back.
 */
public final class Bf16Vectors implements Conversion {
  private static final int ROUND = 16;
  private static final int HIGH_HALF = 0xffff_0000;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final VectorSpecies<Short> HALVES = FLOATS.withLanes(short.class);

  @Override
  public void widen(short[] from, int fromAt, float[] to, int toAt, int count) {
    int whole = HALVES.loopBound(count);
    for (int i = 0; i < whole; i += HALVES.length()) {
      IntVector pairs = ShortVector.fromArray(HALVES, from, fromAt + i).reinterpretAsInts();
      pairs.lanewise(LSHL, Short.SIZE).reinterpretAsFloats().intoArray(to, toAt + i);
      pairs.and(HIGH_HALF).reinterpretAsFloats().intoArray(to, toAt + i + FLOATS.length());
    }
    if (whole < count) Format.BF16.widen(from, fromAt + whole, to, toAt + whole, count - whole);
  }

  /** Rounds in line, since a helper method that the JVM did not inline would allocate vectors. */
  @Override
  public void narrow(float[] from, int fromAt, short[] to, int toAt, int count) {
    int whole = HALVES.loopBound(count);
    for (int i = 0; i < whole; i += HALVES.length()) {
      FloatVector even = FloatVector.fromArray(FLOATS, from, fromAt + i);
      FloatVector odd = FloatVector.fromArray(FLOATS, from, fromAt + i + FLOATS.length());
      IntVector low = even.reinterpretAsInts();
      IntVector high = odd.reinterpretAsInts();
      low =
          low.add(0x7fff)
              .add(low.lanewise(LSHR, Short.SIZE).and(1))
              .blend(low.or(0x40_0000), even.compare(NE, even).cast(INTS));
      high =
          high.add(0x7fff)
              .add(high.lanewise(LSHR, Short.SIZE).and(1))
              .blend(high.or(0x40_0000), odd.compare(NE, odd).cast(INTS));
      IntVector pairs = low.lanewise(LSHR, Short.SIZE).or(high.and(HIGH_HALF));
      pairs.reinterpretAsShorts().intoArray(to, toAt + i);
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
