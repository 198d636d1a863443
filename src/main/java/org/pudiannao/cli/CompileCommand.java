package org.pudiannao.cli;

import java.nio.file.Path;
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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.jr.ob.JSON;

@Command(
    name = "compile",
    description = "Shows a function's branches, predicates, bundles and lower bound.",
    footer = "%nExample: pudiannao compile asin -o asin.pasm")
@SuppressWarnings("NullAway.Init")
final class CompileCommand implements Runnable {
  @Spec CommandSpec command;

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

  @Option(names = "--reference", description = "Prints the instruction reference instead.")
  boolean reference;

  @Option(names = "--json", description = "Prints the figures as one JSON document instead.")
  boolean json;

  @Override
  public void run() {
    if (json && (assembly || reference)) {
      throw new IllegalArgumentException("--json goes with neither --assembly nor --reference");
    }
    (reference ? Reference.markdown() : compile())
        .lines()
        .forEach(command.commandLine().getOut()::println);
  }

  private String compile() {
    if (function == null)
      throw new IllegalArgumentException("name a function or a file to compile");
    Target target = Target.named(function, masked);
    try (Device device = Device.open(chip.config(), Engine.INTERPRETER)) {
      Run run = device.start(target.program(), ElementType.F32);
      if (output != null)
        OutputFile.writeText(output, target.program().toAssembly(device.config()));
      if (assembly) return target.program().toAssembly(device.config());
      if (json)
        return JSON.std.asString(Listing.fields(target.name(), run.compilation(), run.plan()));
      return Listing.of(
          target.name(),
          target.subject().map(java -> java.kernel().lifted()),
          run.compilation(),
          run.plan());
    }
  }
}
