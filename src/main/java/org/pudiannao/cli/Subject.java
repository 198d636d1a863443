package org.pudiannao.cli;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.kernel.Kernel;

/** The function that a command works on: one of ours, or a user's from a {@code .java} file. */
record Subject(String name, Kernel kernel, Optional<BuiltIn> builtIn) {
  static final String HELP =
      "A VecMath function, such as sin, or your own: Mine.java, or Mine.java:name to choose one of"
          + " its methods or kernels.";

  /** A user's function is tried on inputs between this and its negative. */
  private static final float REACH = 10;

  static Subject named(String argument) {
    if (KernelFile.isNamedBy(argument)) return KernelFile.load(argument);
    BuiltIn function = Names.find("function", argument, BuiltIn.values());
    return new Subject(function.toString(), function.kernel(), Optional.of(function));
  }

  /** The least of its typical inputs. */
  float low() {
    return builtIn.map(BuiltIn::low).orElse(-REACH);
  }

  float high() {
    return builtIn.map(BuiltIn::high).orElse(REACH);
  }

  /** Inputs for the first argument. */
  float[] typicalInputs(int count, RandomGenerator random) {
    if (builtIn.isPresent()) return builtIn.get().typicalInputs(count, random);
    float[] inputs = new float[count];
    for (int i = 0; i < count; i++) inputs[i] = random.nextFloat(-REACH, REACH);
    return inputs;
  }
}
