package org.pudiannao.jmh;

import java.util.Optional;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.accuracy.BuiltIn;

/** The {@link Choice} as a loop over {@code FloatVector.lanewise}. */
final class Lanewise {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  private static final class Chosen {
    static final VectorOperators.Operator OPERATOR = operator(Choice.function()).orElse(null);
  }

  private Lanewise() {}

  static Optional<VectorOperators.Operator> operator(BuiltIn function) {
    try {
      return Optional.of(
          (VectorOperators.Operator) VectorOperators.class.getField(function.name()).get(null));
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  /** The length must be whole vectors. */
  static void run(float[] x, float[] y, float[] out) {
    if (Chosen.OPERATOR instanceof VectorOperators.Unary unary) {
      for (int i = 0; i < out.length; i += SPECIES.length()) {
        FloatVector.fromArray(SPECIES, x, i).lanewise(unary).intoArray(out, i);
      }
    } else if (Chosen.OPERATOR instanceof VectorOperators.Binary binary) {
      for (int i = 0; i < out.length; i += SPECIES.length()) {
        FloatVector second = FloatVector.fromArray(SPECIES, y, i);
        FloatVector.fromArray(SPECIES, x, i).lanewise(binary, second).intoArray(out, i);
      }
    } else {
      throw new IllegalArgumentException("lanewise has no " + Choice.function());
    }
  }
}
