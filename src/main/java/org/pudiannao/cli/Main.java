package org.pudiannao.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.Setting;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Exit status: 0, 2 for bad usage or input, 1 otherwise. */
@Command(
    name = "pudiannao",
    description = "Accurate vector math, and simulators of PuDianNao and of systolic arrays.",
    footer = "%nExample: pudiannao run sin",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    VectorModule.load();
    Locale.setDefault(Locale.ROOT);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    int status = commandLine(args).setOut(out).setErr(err).execute(args);
    if (out.checkError()) {
      err.println("pudiannao: cannot write standard output");
      status = ExitCode.SOFTWARE;
    }
    System.exit(status);
  }

  static CommandLine commandLine(String... args) {
    return Subcommands.addTo(new CommandLine(new Main()), List.of(args))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(BuiltIn.class, name -> Names.find("function", name, BuiltIn.values()))
        .registerConverter(Setting.class, name -> Names.find("setting", name, Setting.values()))
        .setParameterExceptionHandler((problem, _) -> badUsage(problem))
        .setExecutionExceptionHandler(
            (problem, command, _) -> {
              if (!(problem instanceof IllegalArgumentException)) throw problem;
              command.getErr().println("pudiannao: " + problem.getMessage());
              return ExitCode.USAGE;
            });
  }

  private static int badUsage(ParameterException problem) {
    CommandLine command = problem.getCommandLine();
    String message =
        problem.getCause() instanceof Names.Unknown name ? name.getMessage() : problem.getMessage();
    command.getErr().println("pudiannao: " + message);
    UnmatchedArgumentException.printSuggestions(problem, command.getErr());
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"pudiannao " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
