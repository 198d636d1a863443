package org.pudiannao.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pudiannao.io.FileProblem;
import org.pudiannao.io.OutputFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import tools.jackson.jr.ob.JSON;

/** What every command has to say: its report, its notes, and which files it may write. */
@SuppressWarnings("NullAway.Init")
class Output {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(names = "--json", description = "Prints one JSON document.")
  boolean json;

  private final List<Path> taken = new ArrayList<>();
  private final Set<String> noted = new HashSet<>();

  /** Notes files that no output may replace. */
  void reads(@Nullable Path... inputs) {
    for (Path input : inputs) if (input != null) taken.add(input);
  }

  /** Likewise for an argument that names a function, a source file or assembly. */
  void readsFunction(String argument) {
    if (KernelFile.isNamedBy(argument)) reads(Path.of(KernelFile.parts(argument).group(1)));
    else if (Target.isAssembly(argument)) reads(Path.of(argument));
  }

  /**
   * Fails now, before the work, if an output cannot be written or would replace another file of
   * this run.
   */
  void writes(@Nullable Path... outputs) {
    for (Path output : outputs) {
      if (output == null) continue;
      OutputFile.check(output);
      if (taken.stream().anyMatch(other -> isSame(output, other))) {
        throw new IllegalArgumentException(
            output + " is named twice; each output needs a file of its own");
      }
      taken.add(output);
    }
  }

  /** Options in front of a subcommand would be the parent's, which does not run. */
  void requireOwnOptions() {
    ParseResult parent = command.parent().commandLine().getParseResult();
    if (!parent.matchedOptions().isEmpty()) {
      throw new IllegalArgumentException("put the options after '" + command.name() + "'");
    }
  }

  void print(Supplier<Object> fields, Supplier<String> text) {
    print(json ? JSON.std.asString(fields.get()) + "\n" : text.get());
  }

  void print(String text) {
    PrintWriter out = command.commandLine().getOut();
    out.print(text);
    out.flush();
  }

  /** Tells the user something on standard error, once. */
  void note(String text) {
    if (noted.add(text)) notes().println("pudiannao: " + text);
  }

  PrintWriter notes() {
    return command.commandLine().getErr();
  }

  private static boolean isSame(Path a, Path b) {
    try {
      return (Files.exists(a) && Files.exists(b))
          ? Files.isSameFile(a, b)
          : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
    } catch (IOException e) {
      throw FileProblem.writing(a, e);
    }
  }
}
