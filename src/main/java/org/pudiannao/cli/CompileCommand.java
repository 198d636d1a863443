package org.pudiannao.cli;

import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.report.Listing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "compile",
    description = "Shows a function's branches, their predicates and ranges, and its bundles.",
    footer = "%nExample: pudiannao compile asin")
@SuppressWarnings("NullAway.Init")
final class CompileCommand implements Runnable {
  @Spec CommandSpec command;
  @Mixin Target target;

  @Override
  public void run() {
    Kernel kernel = target.function.kernel();
    try (Device device = Device.open(target.config(), Engine.INTERPRETER)) {
      String listing =
          Listing.of(target.function.toString(), kernel.lifted(), device.compile(kernel));
      listing.lines().forEach(command.commandLine().getOut()::println);
    }
  }
}
