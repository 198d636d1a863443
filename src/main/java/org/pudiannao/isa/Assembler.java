package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Register;

/** Text to program. Each error is an {@link IllegalArgumentException} that points at its place. */
public final class Assembler {
  static final int VERSION = 1;
  static final String TABLE_NAME = "[A-Za-z_][A-Za-z0-9_]*";

  /** What the largest InstBuf holds. */
  private static final int MOST_INSTRUCTIONS = (1 << 20) / Instruction.BYTES;

  private static final int LONGEST_WAIT = 1 << 14;

  private record Draft(String name, Type type, List<Integer> entries) {}

  private final Source source;
  private final Set<Directive> seen = EnumSet.noneOf(Directive.class);
  private final Map<String, Draft> drafts = new HashMap<>();
  private final Map<String, Table> tables = new HashMap<>();
  private final List<Bundle> bundles = new ArrayList<>();
  private int inputs = 1;
  private Grid grid = Grid.SINGLE;
  private int temps;
  private int delay;
  private int instructions;

  private Assembler(Source source) {
    this.source = source;
  }

  /** Notes in {@code source} where each instruction stands. */
  public static Program assemble(String file, String text, Source source) {
    Assembler assembler = new Assembler(source);
    Token last = new Token("", file, 1, "", 0);
    int number = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      List<Token> tokens = Token.of(file, ++number, line);
      if (tokens.isEmpty()) continue;
      assembler.line(tokens);
      last = tokens.getLast();
    }
    return assembler.finish(last.end());
  }

  private Program finish(Token end) {
    Program program = new Program(inputs, grid, temps, List.copyOf(bundles));
    Verifier.verify(program, source);
    if (delay > 0) throw end.error("no bundle follows this wait");
    if (program.instructions().stream().noneMatch(one -> Register.OUT.equals(one.target()))) {
      throw end.error("the program gives no result; add a store");
    }
    return program;
  }

  private void line(List<Token> tokens) {
    Token first = tokens.getFirst();
    if (seen.isEmpty() && !first.word().equals(Directive.VERSION.toString())) {
      throw first.error("assembly starts with '" + Directive.VERSION + " " + VERSION + "'");
    }
    if (first.text().startsWith(".")) directive(tokens);
    else bundle(tokens);
  }

  private void directive(List<Token> tokens) {
    Token name = tokens.getFirst();
    if (name.word().equals(".mlu")) {
      throw name.error("this program is the MLU's, not the PE array's; see docs/mlu.md");
    }
    Directive directive =
        Arrays.stream(Directive.values())
            .filter(candidate -> candidate.toString().equals(name.word()))
            .findAny()
            .orElseThrow(
                () -> name.error(name.quoted() + " is none of " + List.of(Directive.values())));
    if (directive != Directive.WAIT && !bundles.isEmpty()) {
      throw name.error(directive + " must come before the first bundle");
    }
    List<Token> words = InstructionParser.operands(tokens);
    boolean table = directive == Directive.FLOATS || directive == Directive.INTS;
    int count = table ? Math.max(2, words.size()) : directive == Directive.GRID ? 2 : 1;
    InstructionParser.expect(words, count, tokens, directive + " " + directive.operands);
    if (!seen.add(directive) && !table && directive != Directive.WAIT) {
      throw name.error(directive + " is given twice");
    }
    Token first = words.getFirst();
    switch (directive) {
      case VERSION -> {
        if (Literals.whole(first, 1, Integer.MAX_VALUE) > VERSION) {
          throw first.error("this release reads version " + VERSION + "; use a later release");
        }
      }
      case INPUTS -> inputs = Literals.whole(first, 1, 2);
      case GRID ->
          grid = new Grid(Literals.whole(first, 1, 64), Literals.whole(words.get(1), 1, 64));
      case TEMPS -> temps = Literals.whole(first, 0, MOST_INSTRUCTIONS);
      case FLOATS -> extend(words, Type.FLOAT);
      case INTS -> extend(words, Type.INT);
      case WAIT -> delay += Literals.whole(first, 0, LONGEST_WAIT - delay);
    }
  }

  private void extend(List<Token> words, Type type) {
    Token name = words.getFirst();
    if (!name.text().matches(TABLE_NAME)) throw Literals.mismatch(name, Role.TABLE);
    Draft draft =
        drafts.computeIfAbsent(name.word(), _ -> new Draft(name.text(), type, new ArrayList<>()));
    if (draft.type() != type) throw name.error("a table holds floats or ints, not both");
    for (Token entry : words.subList(1, words.size())) {
      draft.entries().add(Literals.of(entry, Role.of(type)).bits());
    }
  }

  private void bundle(List<Token> tokens) {
    drafts.forEach(
        (key, draft) -> {
          int[] entries = draft.entries().stream().mapToInt(Integer::intValue).toArray();
          tables.put(key, new Table(draft.name(), draft.type(), entries));
        });
    drafts.clear();
    InstructionParser parser = new InstructionParser(tables, source);
    List<Instruction> slots = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i < tokens.size() && !tokens.get(i).text().equals("|")) continue;
      if (i == start) {
        throw (i < tokens.size() ? tokens.get(i) : tokens.getLast().end())
            .error("expected an instruction");
      }
      if (++instructions > MOST_INSTRUCTIONS) {
        throw tokens
            .get(start)
            .error("no InstBuf holds over " + MOST_INSTRUCTIONS + " instructions");
      }
      slots.add(parser.parse(tokens.subList(start, i)));
      start = i + 1;
    }
    bundles.add(new Bundle(delay, List.copyOf(slots)));
    delay = 0;
  }
}
