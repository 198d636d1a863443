package org.pudiannao.cli;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.pudiannao.chip.ElementType;
import org.pudiannao.io.ArrayLayout;
import org.pudiannao.io.NumberType;

/** A run's inputs, which come a part at a time. */
interface Workload extends AutoCloseable {
  ElementType type();

  /** That of the results. */
  ArrayLayout layout();

  /** Puts the next {@code count} elements in each array, as values of the type. */
  void next(float[][] inputs, int count);

  /** Says how many of the values so far the type could not hold exactly, if any. */
  default void reportRounding(Consumer<String> notes) {}

  @Override
  default void close() {}

  static NumberType stored(ElementType type) {
    return type == ElementType.F16 ? NumberType.F2 : NumberType.F4;
  }

  /** Seeded inputs from the function's typical range, whatever the size of the parts. */
  static Workload seeded(Target target, ElementType type, long elements, long seed) {
    List<SplittableRandom> randoms =
        List.of(new SplittableRandom(seed), new SplittableRandom(~seed));
    return new Workload() {
      @Override
      public ElementType type() {
        return type;
      }

      @Override
      public ArrayLayout layout() {
        return ArrayLayout.of(stored(type), List.of(elements));
      }

      @Override
      public void next(float[][] inputs, int count) {
        for (int input = 0; input < inputs.length; input++) {
          float[] values = target.typicalInputs(input, count, randoms.get(input));
          for (int i = 0; i < count; i++) {
            inputs[input][i] =
                type == ElementType.F16
                    ? Float.float16ToFloat(Float.floatToFloat16(values[i]))
                    : values[i];
          }
        }
      }
    };
  }
}
