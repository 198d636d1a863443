package org.pudiannao.cli;

import picocli.CommandLine.Option;

/** The option of every command that draws its own inputs. */
final class Seed {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the inputs that no file gives. Default: ${DEFAULT-VALUE}.")
  long value = 1;

  /** A seed for one named operand, which does not depend on what else is drawn. */
  long of(String operand) {
    return Long.rotateLeft(value, 32) ^ operand.hashCode();
  }
}
