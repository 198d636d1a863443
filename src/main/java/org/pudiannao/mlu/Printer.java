package org.pudiannao.mlu;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Program to text, which {@link Assembler} turns into the same program. */
public final class Printer {
  private static final int FLOATS_A_LINE = 8;

  private Printer() {}

  /** Prints no more than the first {@code most} instructions, and a comment if there are others. */
  public static String print(Program program, int most) {
    StringBuilder text = new StringBuilder(".version " + Assembler.VERSION + "\n.mlu\n");
    List<Misc.Table> tables = program.tables();
    for (int t = 0; t < tables.size(); t++) {
      Misc.Table table = tables.get(t);
      text.append(".table t" + t + ", " + table.from + ", " + table.width);
      for (int i = 0; i < table.lines.length; i++) {
        if (i % FLOATS_A_LINE == 0) text.append("\n.lines t").append(t);
        text.append(", ").append(table.lines[i]);
      }
      text.append('\n');
    }
    text.append('\n');
    long[] count = {0};
    program.forEach(
        instruction -> {
          if (count[0]++ < most) text.append(line(instruction, tables)).append('\n');
        });
    if (count[0] > most) text.append("# and " + (count[0] - most) + " more instructions\n");
    return text.toString();
  }

  private static String line(Instruction instruction, List<Misc.Table> tables) {
    Instruction.Shape shape = instruction.shape();
    Block read = instruction.read();
    String misc =
        switch (instruction.misc()) {
          case Misc.Bypass _ -> "";
          case Misc.Sort sort -> " sort " + sort.k() + ", " + sort.first();
          case Misc.Table table -> " interpolate t" + tables.indexOf(table);
        };
    return String.join(
        " | ",
        "tile " + shape.rows() + ", " + shape.columns() + ", " + shape.depth(),
        "hot " + block(instruction.hot(), "load"),
        "cold " + block(instruction.cold(), "load"),
        (read == null ? "" : "read " + block(read, "load") + " ")
            + ("write " + block(instruction.write(), "store")),
        instruction.route().spelling + misc);
  }

  private static String block(@Nullable Block block, String verb) {
    if (block == null) return "none";
    String place = block.format() + " " + block.at();
    Window window = block.window();
    if (window == null) return place;
    return (place + " " + verb + " m" + window.memory() + ", " + window.offset())
        + (", " + window.rowStride() + ", " + window.columnStride());
  }
}
