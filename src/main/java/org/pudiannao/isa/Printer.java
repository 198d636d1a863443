package org.pudiannao.isa;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;

/** Program to text, which {@link Assembler} turns back into the same program. */
public final class Printer {
  private static final int ENTRIES_A_LINE = 6;

  private final StringBuilder text = new StringBuilder();
  private final Map<Operand, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  private Printer() {}

  public static String print(Program program) {
    Printer printer = new Printer();
    Grid grid = program.grid();
    printer.line(Directive.VERSION, Assembler.VERSION);
    printer.line(Directive.INPUTS, program.inputs());
    if (grid.size() > 1) printer.line(Directive.GRID, grid.rows() + ", " + grid.columns());
    if (program.temps() > 0) printer.line(Directive.TEMPS, program.temps());
    program.tables().forEach(printer::table);
    printer.text.append('\n');
    program.bundles().forEach(printer::bundle);
    return printer.text.toString();
  }

  private void table(Table table) {
    String stem = table.name().matches(Assembler.TABLE_NAME) ? table.name() : "table";
    String name = stem;
    for (int i = 2; !taken.add(name.toLowerCase(Locale.ROOT)); i++) name = stem + "_" + i;
    names.put(new Entries(table), name);
    int[] entries = table.first(Math.max(1, table.length()));
    for (int from = 0; from < entries.length; from += ENTRIES_A_LINE) {
      line(
          table.type() == Type.FLOAT ? Directive.FLOATS : Directive.INTS,
          Arrays.stream(entries, from, Math.min(entries.length, from + ENTRIES_A_LINE))
              .mapToObj(bits -> new Immediate(table.type(), bits).toString())
              .collect(joining(", ", name + ", ", "")));
    }
  }

  private void bundle(Bundle bundle) {
    if (bundle.delay() > 0) line(Directive.WAIT, bundle.delay());
    text.append(
        bundle.instructions().stream()
            .map(one -> one.text(operand -> names.getOrDefault(operand, operand.toString())))
            .collect(joining(" | ", "", "\n")));
  }

  private void line(Directive directive, Object operands) {
    text.append(directive).append(' ').append(operands).append('\n');
  }
}
