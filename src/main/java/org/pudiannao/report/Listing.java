package org.pudiannao.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pudiannao.compile.Compilation;
import org.pudiannao.compile.Meaning;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Ranges.Literal;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Program;
import org.pudiannao.isa.Scoreboard;
import org.pudiannao.lift.Branch;
import org.pudiannao.lift.Lifted;
import org.pudiannao.lift.Site;

/** A kernel's way to the chip: its source branches, the predicates they become, and the bundles. */
public final class Listing {
  private final Lifted source;
  private final Compilation compilation;
  private final RangeText ranges;

  private Listing(Lifted source, Compilation compilation) {
    this.source = source;
    this.compilation = compilation;
    this.ranges = new RangeText(source.graph().arity());
  }

  public static String of(String name, Lifted source, Compilation compilation) {
    Listing listing = new Listing(source, compilation);
    Program program = compilation.program();
    return String.join(
        "\n",
        name
            + (program.inputs() == 1 ? "(x): " : "(x, y): ")
            + program.instructions().size()
            + " instructions in "
            + program.bundles().size()
            + " bundles, "
            + Scoreboard.cycles(program, compilation.pe())
            + " cycles a wave\n",
        "Source branches\n" + listing.branches(),
        "Predicates\n" + listing.predicates(),
        "Bundles\n" + listing.bundles());
  }

  private String branches() {
    Set<String> entries = new LinkedHashSet<>();
    for (Branch branch : source.branches()) {
      Literal stays = Literal.of(branch.test());
      Columns arms = new Columns();
      for (Literal arm : List.of(stays, new Literal(stays.test(), !stays.holds()))) {
        List<Literal> lanes = new ArrayList<>(branch.reached().stream().map(Literal::of).toList());
        lanes.add(arm);
        arms.row("", register(arm), ranges.of(lanes));
      }
      entries.add(
          ("  " + branch.site() + "  " + sourceLine(branch.site())).stripTrailing() + "\n" + arms);
    }
    return String.join("", entries);
  }

  private String register(Literal arm) {
    for (Compilation.Predicate predicate : compilation.predicates()) {
      if (predicate.meaning().test() == arm.test()) {
        return (arm.holds() ? " " : "!") + predicate.instruction().target();
      }
    }
    return "(unused)";
  }

  /** The line's text, if the source file lies beside the class. */
  private static String sourceLine(Site site) {
    try (InputStream file = site.owner().getResourceAsStream(site.file())) {
      if (file == null || site.line() == 0) return "";
      return new String(file.readAllBytes(), UTF_8)
          .lines()
          .skip(site.line() - 1L)
          .findFirst()
          .orElse("")
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Columns predicates() {
    Columns table = new Columns().row("name", "bundle", "instruction", "set for");
    for (Compilation.Predicate predicate : compilation.predicates()) {
      Meaning meaning = predicate.meaning();
      List<Literal> lanes = new ArrayList<>(List.of(new Literal(meaning.test(), meaning.holds())));
      for (Arm arm = meaning.within(); !arm.isRoot(); arm = arm.parent()) {
        lanes.addFirst(new Literal(arm.condition(), arm.holds()));
      }
      Instruction instruction = predicate.instruction();
      table.row(
          "" + instruction.target(), "" + predicate.bundle(), "" + instruction, ranges.of(lanes));
    }
    return table;
  }

  private Columns bundles() {
    Columns table = new Columns().row("bundle", "cycle", "instructions");
    Scoreboard scoreboard = new Scoreboard(compilation.pe());
    int number = 0;
    for (Bundle bundle : compilation.program().bundles()) {
      String slots =
          bundle.instructions().stream().map(Instruction::toString).collect(joining(" | "));
      table.row("" + number++, "" + scoreboard.issue(bundle), slots);
    }
    return table;
  }
}
