package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.ElementType;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.Run;
import org.pudiannao.io.OutputFile;
import org.pudiannao.isa.Reference;
import org.pudiannao.report.Listing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compile",
    description = "Shows a function's branches, predicates, bundles and lower bound.",
    footer = "%nExample: pudiannao compile asin -o asin.pasm")
@SuppressWarnings("NullAway.Init")
final class CompileCommand implements Runnable {
  @Parameters(paramLabel = "FUNCTION|FILE", arity = "0..1", description = Target.HELP)
  @Nullable String function;

  @Mixin ChipOptions chip;

  @Option(names = "--simd-mask", description = Target.MASK_HELP)
  boolean masked;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Saves the program as assembly.")
  @Nullable Path output;

  @Option(names = "--assembly", description = "Prints the assembly instead of the listing.")
  boolean assembly;

  @Option(names = "--instructions", description = "Prints the instruction reference instead.")
  boolean instructions;

  @Mixin Output to = new Output();

  @Override
  public void run() {
    if (to.json && (assembly || instructions)) {
      throw new IllegalArgumentException("--json goes with neither --assembly nor --instructions");
    }
    if (instructions) {
      if (function != null || output != null) {
        throw new IllegalArgumentException("--instructions takes no function and no --output");
      }
      to.print(Reference.markdown());
    } else if (function == null) {
      throw new IllegalArgumentException("name a function or a file to compile");
    } else {
      to.readsFunction(function);
      to.reads(chip.file);
      to.writes(output);
      compile(Target.named(function, masked));
    }
  }

  private void compile(Target target) {
    try (Device device = Device.open(chip.config(), Engine.INTERPRETER)) {
      Run run = device.start(target.program(), ElementType.F32);
      Supplier<String> text = () -> target.program().toAssembly(device.config());
      if (output != null) OutputFile.writeText(output, text.get());
      to.print(
          () -> Listing.fields(target.name(), run.compilation(), run.plan()),
          assembly ? text : () -> listing(target, run));
    }
  }

  private static String listing(Target target, Run run) {
    return Listing.of(
        target.name(),
        target.subject().map(java -> java.kernel().lifted()),
        run.compilation(),
        run.plan());
  }
}
