package org.pudiannao.mlu;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.isa.Token;

/** Text to program. Each error is an {@link IllegalArgumentException} that points at its place. */
public final class Assembler {
  static final int VERSION = 1;

  /** A program, and the first word of each of its instructions. */
  public record Assembled(Program program, List<Token> places) {}

  private record Draft(Token name, float from, float width, List<Float> lines) {}

  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final Map<String, Misc.Table> tables = new LinkedHashMap<>();
  private final List<Instruction> instructions = new ArrayList<>();
  private final List<Token> places = new ArrayList<>();
  private int lines;

  private Assembler() {}

  public static Assembled assemble(String file, String text) {
    Assembler assembler = new Assembler();
    Token last = new Token("", file, 1, "", 0);
    int number = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      List<Token> tokens = Token.of(file, ++number, line);
      if (tokens.isEmpty()) continue;
      assembler.line(new Words(tokens));
      last = tokens.getLast();
    }
    if (assembler.instructions.isEmpty()) throw last.end().error("the program has no instruction");
    List<Instruction> all = List.copyOf(assembler.instructions);
    Program program = new Program(List.copyOf(assembler.tables.values()), List.of(all::forEach));
    return new Assembled(program, List.copyOf(assembler.places));
  }

  private void line(Words words) {
    lines++;
    if (lines == 1) {
      words.expect(".version");
      Token version = words.peek();
      if (words.whole(1, Integer.MAX_VALUE) > VERSION) {
        throw version.error("this release reads version " + VERSION + "; use a later release");
      }
    } else if (lines == 2) {
      words.expect(".mlu");
    } else if (instructions.isEmpty() && words.accept(".table")) {
      table(words);
    } else if (instructions.isEmpty() && words.accept(".lines")) {
      Draft draft = drafts.get(words.peek().word());
      if (draft == null) throw words.expected("the name of a table");
      words.take();
      while (!words.atEnd()) draft.lines().addAll(List.of(words.finite(), words.finite()));
    } else {
      finishTables();
      places.add(words.peek());
      instructions.add(InstructionParser.parse(words, tables));
    }
    words.expectEnd();
  }

  private void table(Words words) {
    Token name = words.take();
    Draft draft = new Draft(name, words.finite(), words.finite(), new ArrayList<>());
    if (draft.width() <= 0) throw name.error("its segments need a width over 0");
    if (drafts.put(name.word(), draft) != null) throw name.error("there is such a table already");
  }

  private void finishTables() {
    drafts.forEach(
        (name, draft) -> {
          if (draft.lines().isEmpty()) throw draft.name().error("this table has no .lines");
          float[] floats = new float[draft.lines().size()];
          for (int i = 0; i < floats.length; i++) floats[i] = draft.lines().get(i);
          tables.put(name, new Misc.Table(draft.from(), draft.width(), floats));
        });
    drafts.clear();
  }
}
