package org.pudiannao.study;

import java.util.Optional;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;

/** A function under study, whose typical inputs lie from {@code low} to {@code high}. */
public record Specimen(
    String name, Kernel kernel, Optional<BuiltIn> builtIn, float low, float high) {
  public int arity() {
    return kernel instanceof BinaryKernel ? 2 : 1;
  }

  /** What the Java method gives. One of one argument ignores {@code y}. */
  float apply(float x, float y) {
    try {
      return switch (kernel) {
        case UnaryKernel unary -> unary.apply(x);
        case BinaryKernel binary -> binary.apply(x, y);
      };
    } catch (ArithmeticException | IndexOutOfBoundsException e) {
      throw new IllegalArgumentException(
          name + " throws at " + x + " (" + e.getMessage() + "); choose another --from or --to", e);
    }
  }

  /** The true value; for a user's function, all that is known is the Java method's. */
  double exact(float x, float y) {
    return builtIn.isPresent() ? builtIn.get().exact(x, y) : apply(x, y);
  }

  boolean accepts(float x, float y) {
    try {
      apply(x, y);
      return true;
    } catch (IllegalArgumentException throwsThere) {
      return false;
    }
  }
}
