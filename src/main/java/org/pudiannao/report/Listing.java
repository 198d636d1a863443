package org.pudiannao.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pudiannao.chip.Plan;
import org.pudiannao.compile.Compilation;
import org.pudiannao.compile.Meaning;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Ranges.Literal;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Bound;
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

  /** Assembly has no {@code source}. */
  public static String of(
      String name, Optional<Lifted> source, Compilation compilation, Plan plan) {
    List<String> parts = new ArrayList<>(List.of(heading(name, compilation, plan)));
    if (source.isPresent() && !compilation.predicates().isEmpty()) {
      Listing listing = new Listing(source.get(), compilation);
      parts.add("Source branches\n" + listing.branches());
      parts.add("Predicates\n" + listing.predicates());
    }
    parts.add("Bundles\n" + bundles(compilation));
    return String.join("\n", parts);
  }

  /** The heading's figures, under their JSON keys. */
  public static Map<String, Object> fields(String name, Compilation compilation, Plan plan) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("function", name);
    fields.put("instructions", compilation.program().instructions().size());
    fields.put("bundles", compilation.program().bundles().size());
    fields.put("interval", plan.interval());
    fields.put("bound", least(compilation, plan));
    fields.put("waveCycles", plan.waveCycles());
    fields.put("longestChain", compilation.bound().chain());
    fields.put("wavesInFlight", plan.wavesInFlight());
    fields.put("registers", compilation.program().uses(Bank.STORAGE));
    fields.put("predicates", compilation.program().uses(Bank.PREDICATE));
    fields.put("tempBytes", plan.tempBytes());
    return fields;
  }

  private static String heading(String name, Compilation compilation, Plan plan) {
    Program program = compilation.program();
    Bound bound = compilation.bound();
    int least = least(compilation, plan);
    long above = Math.round(100.0 * plan.interval() / least - 100);
    String cause =
        least == bound.slots()
            ? "the " + bound.busiest() + " slots"
            : "dependencies, since OutputBuf holds no more waves' temporaries";
    String room =
        program.uses(Bank.STORAGE)
            + " registers, "
            + program.uses(Bank.PREDICATE)
            + " predicates"
            + (program.temps() == 0 ? "" : ", " + program.temps() + " temporary vectors");
    return name
        + (program.inputs() == 1 ? "(x): " : "(x, y): ")
        + (program.instructions().size()
            + " instructions in "
            + program.bundles().size()
            + " bundles\n")
        + new Columns()
            .row("a wave starts every", plan.interval() + " cycles, " + above + "% above the bound")
            .row("lower bound", least + " cycles, set by " + cause)
            .row(
                "a wave lasts",
                plan.waveCycles() + " cycles; its longest dependency chain takes " + bound.chain())
            .row(
                "waves in flight",
                plan.wavesInFlight() + ", each with " + plan.waveElements() + " elements, " + room);
  }

  /** Overlap hides a wave's dependencies, unless its temporaries leave no room for more waves. */
  private static int least(Compilation compilation, Plan plan) {
    Bound bound = compilation.bound();
    if (plan.tempBytes() == 0) return bound.slots();
    return Math.max(bound.slots(), Math.ceilDiv(bound.chain(), plan.wavesInFlight()));
  }

  /** The inputs that set a predicate of the compiler's. */
  static String inputsOf(Meaning meaning, RangeText ranges) {
    List<Literal> lanes = new ArrayList<>(List.of(new Literal(meaning.test(), meaning.holds())));
    for (Arm arm = meaning.within(); !arm.isRoot(); arm = arm.parent()) {
      lanes.addFirst(new Literal(arm.condition(), arm.holds()));
    }
    return ranges.of(lanes);
  }

  private String branches() {
    Set<String> entries = new LinkedHashSet<>();
    List<Branch> branches = source.branches();
    for (int i = 0; i < branches.size(); i++) {
      Branch branch = branches.get(i);
      if (i + 1 < branches.size() && isPassedOn(branch, branches.get(i + 1))) continue;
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

  /** A boolean helper's comparison is a branch too, which its caller's {@code if} repeats. */
  private static boolean isPassedOn(Branch branch, Branch next) {
    return Literal.of(branch.test()).test() == Literal.of(next.test()).test()
        && branch.reached().equals(next.reached());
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
      Instruction instruction = predicate.instruction();
      table.row(
          "" + instruction.target(),
          "" + predicate.bundle(),
          "" + instruction,
          inputsOf(predicate.meaning(), ranges));
    }
    return table;
  }

  private static Columns bundles(Compilation compilation) {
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
