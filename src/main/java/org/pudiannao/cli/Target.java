package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.ChipProgram;

/** What the chip is to run: a Java function, which is its {@code subject}, or an assembly file. */
record Target(String name, ChipProgram program, Optional<Subject> subject) {
  static final String HELP = Subject.HELP + " Any other file is assembly, as in sum.pasm.";
  static final String MASK_HELP = "Compiles for the SIMD method, with masks, instead of SIMT.";

  static Target named(String argument, boolean masked) {
    if (isAssembly(argument)) {
      if (masked) throw new IllegalArgumentException("--simd-mask needs a Java function");
      return new Target(argument, ChipProgram.read(Path.of(argument)), Optional.empty());
    }
    Subject subject = Subject.named(argument);
    ChipProgram program =
        masked ? ChipProgram.masked(subject.kernel()) : ChipProgram.of(subject.kernel());
    return new Target(subject.name(), program, Optional.of(subject));
  }

  static boolean isAssembly(String argument) {
    return !KernelFile.isNamedBy(argument) && argument.matches(".*[./\\\\].*");
  }

  Optional<BuiltIn> builtIn() {
    return subject.flatMap(Subject::builtIn);
  }

  /** For argument number {@code input}. Assembly is tried on those that suit a sine. */
  float[] typicalInputs(int input, int count, RandomGenerator random) {
    if (input == 1 && builtIn().isPresent())
      return builtIn().get().typicalSecondInputs(count, random);
    return subject.isPresent()
        ? subject.get().typicalInputs(count, random)
        : BuiltIn.SIN.typicalInputs(count, random);
  }
}
