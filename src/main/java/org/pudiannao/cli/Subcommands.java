package org.pudiannao.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The commands. Shell completion is generated from this class. */
@Command(
    name = "pudiannao",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      RunCommand.class,
      CompileCommand.class,
      UlpCommand.class,
      CompareCommand.class,
      SystolicCommand.class,
      SweepCommand.class,
      MlCommand.class,
      DoctorCommand.class
    })
final class Subcommands {
  private Subcommands() {}

  /**
   * Reading every command's options would take a third of a start, so only those named get them.
   */
  static CommandLine addTo(CommandLine root, List<String> arguments) {
    for (Class<?> command : Subcommands.class.getAnnotation(Command.class).subcommands()) {
      Command about = command.getAnnotation(Command.class);
      if (arguments.contains(about.name())) {
        root.addSubcommand(command);
      } else {
        CommandSpec entry = CommandSpec.create().name(about.name());
        entry.usageMessage().description(about.description());
        root.addSubcommand(entry);
      }
    }
    return root;
  }
}
