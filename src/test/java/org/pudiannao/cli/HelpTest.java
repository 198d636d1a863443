package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** What all commands have in common. */
class HelpTest {
  private final List<CommandLine> commands = below(new CommandLine(Subcommands.class)).toList();

  @Test
  void everyCommandHasExamplesThatItAccepts() {
    for (CommandLine command : commands) {
      String footer = String.join("\n", command.getCommandSpec().usageMessage().footer());
      List<String> examples =
          footer
              .replaceAll("\\\\\n", "")
              .lines()
              .filter(line -> line.contains(command.getCommandSpec().qualifiedName()))
              .map(line -> line.replaceFirst(".*?pudiannao ", ""))
              .toList();
      assertThat(examples).as(command.getCommandName()).isNotEmpty();
      for (String example : examples) {
        String[] words = example.split(" +");
        assertThat(Main.commandLine(words).parseArgs(words).unmatched()).isEmpty();
      }
    }
  }

  @Test
  void theFirstHelpDescribesEveryCommand() {
    assertThat(CommandTest.pudiannao("--help").out())
        .containsSubsequence("run", "Runs a function", "sweep", "Runs a network", "doctor");
    assertThat(CommandTest.pudiannao("sweep --help").out()).contains("--bandwidth");
    assertThat(CommandTest.pudiannao("swep").err()).contains("pudiannao sweep");
  }

  @Test
  void aFlagTakesAValueEverywhereOrNowhere() {
    Map<String, OptionSpec> first = new HashMap<>();
    for (CommandLine command : commands) {
      for (OptionSpec option : command.getCommandSpec().options()) {
        for (String name : option.names()) {
          OptionSpec other = first.computeIfAbsent(name, _ -> option);
          assertThat(option.arity().max()).as(name).isEqualTo(other.arity().max());
          assertThat(option.type() == Path.class).as(name).isEqualTo(other.type() == Path.class);
        }
      }
    }
    assertThat(first).containsKeys("--json", "--seed", "-o");
  }

  private static Stream<CommandLine> below(CommandLine parent) {
    return parent.getSubcommands().values().stream()
        .filter(child -> !child.getCommandSpec().usageMessage().hidden())
        .flatMap(child -> Stream.concat(Stream.of(child), below(child)));
  }
}
