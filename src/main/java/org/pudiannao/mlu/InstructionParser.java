package org.pudiannao.mlu;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.isa.Token;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.numeric.Format;

/** One line to one instruction. */
final class InstructionParser {
  /** What the largest buffer holds. */
  private static final int MOST_BYTES = 1 << 20;

  private static final List<Route> LONGEST_FIRST =
      Arrays.stream(Route.values())
          .sorted(Comparator.comparingInt(route -> -route.spelling.length()))
          .toList();

  /** A block, before the FU slot has told its shape. */
  private record Place(Token token, Format format, int at, @Nullable Window window) {
    Block shaped(int rows, int columns) {
      if (at + (long) rows * columns * format.bytes() > MOST_BYTES) {
        throw token.error("no buffer holds this block");
      }
      return new Block(format, at, rows, columns, window);
    }
  }

  private final Words words;

  private InstructionParser(Words words) {
    this.words = words;
  }

  static Instruction parse(Words words, Map<String, Misc.Table> tables) {
    return new InstructionParser(words).instruction(tables);
  }

  private Instruction instruction(Map<String, Misc.Table> tables) {
    words.expect("tile");
    Token size = words.peek();
    Shape shape = new Shape(side(), side(), side());
    if ((long) shape.rows() * Math.max(shape.columns(), shape.depth()) > MOST_BYTES * 16L) {
      throw size.error("this tile is too large");
    }
    Place hot = operand("hot");
    Place cold = operand("cold");
    words.expect("|");
    Place read = words.accept("read") ? place("load") : null;
    words.expect("write");
    Place write = place("store");
    words.expect("|");
    Token unit = words.peek();
    Route route = route();
    Misc misc = misc(route, shape, tables);
    words.expectEnd();

    Route.Kind kind = route.kind;
    check(unit, "HotBuf", hot != null, route.takesHot());
    check(unit, "ColdBuf", cold != null, kind != Route.Kind.PASS);
    if (kind != Route.Kind.SUM) check(unit, "OutputBuf", read != null, route.needsRead());
    if ((kind == Route.Kind.ALU || kind == Route.Kind.PASS) && shape.depth() != 1) {
      throw size.error("'" + route.spelling + "' needs a depth of 1");
    }
    if (misc instanceof Misc.Sort && write.format() != Format.F32) {
      throw write.token().error("the k-sorter writes f32");
    }
    return new Instruction(
        shape,
        hot == null ? null : hot.shaped(shape.rows(), shape.depth()),
        cold == null ? null : cold.shaped(shape.coldRows(route), shape.columns()),
        read == null ? null : read.shaped(shape.rows(), shape.columns()),
        write.shaped(shape.writtenRows(route, misc), shape.columns()),
        route,
        misc);
  }

  private int side() {
    return words.whole(1, MOST_BYTES);
  }

  private @Nullable Place operand(String buffer) {
    words.expect("|");
    words.expect(buffer);
    return words.accept("none") ? null : place("load");
  }

  private Place place(String verb) {
    Token start = words.peek();
    Format format = words.accept("f16") ? Format.F16 : words.accept("f32") ? Format.F32 : null;
    if (format == null) throw words.expected("f16 or f32");
    Token address = words.peek();
    int at = words.whole(0, MOST_BYTES);
    if (at % Short.BYTES != 0) throw address.error("a block starts at an even byte");
    if (!words.accept(verb)) return new Place(start, format, at, null);
    if (!words.peek().word().matches("m[0-9]{1,3}")) throw words.expected("a memory, such as m0");
    int memory = Integer.parseInt(words.take().text().substring(1));
    return new Place(start, format, at, new Window(memory, index(), index(), index()));
  }

  private int index() {
    return words.whole(0, Integer.MAX_VALUE);
  }

  private Route route() {
    for (Route route : LONGEST_FIRST) if (words.accept(route.spelling.split(" ", -1))) return route;
    throw words.expected("one of " + List.of(Route.values()));
  }

  private Misc misc(Route route, Shape shape, Map<String, Misc.Table> tables) {
    if (!route.reachesMisc()) return Misc.BYPASS;
    if (words.accept("sort")) {
      return new Misc.Sort(side(), words.whole(0, Misc.Sort.MOST_ROWS - shape.rows()));
    }
    if (!words.accept("interpolate")) return Misc.BYPASS;
    Misc.Table table = tables.get(words.peek().word());
    if (table == null) throw words.expected("the name of a table");
    words.take();
    return table;
  }

  private static void check(Token unit, String buffer, boolean given, boolean wanted) {
    if (given == wanted) return;
    throw unit.error("these stages read " + (wanted ? "a block of " : "nothing from ") + buffer);
  }
}
