package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pudiannao.isa.Token;
import org.pudiannao.mlu.Assembler;
import org.pudiannao.mlu.Block;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Printer;
import org.pudiannao.mlu.Program;
import org.pudiannao.mlu.Window;

/** Five-slot instructions for the functional units, over memories m0, m1 and so on. Immutable. */
public final class MluProgram {
  final Program program;

  /** Empty for a generator's program, which fits by construction. */
  private final List<Token> places;

  private MluProgram(Program program, List<Token> places) {
    this.program = program;
    this.places = places;
  }

  /** A code generator's program. Not part of the API. */
  @SuppressWarnings("exports")
  public static MluProgram generated(Program program) {
    return new MluProgram(program, List.of());
  }

  /**
   * Assembles the text; {@code name} stands for it in messages.
   *
   * @throws IllegalArgumentException with the line, the column and a caret
   */
  public static MluProgram assemble(String name, String text) {
    Assembler.Assembled assembled = Assembler.assemble(name, text);
    return new MluProgram(assembled.program(), assembled.places());
  }

  /** Assembles a file in UTF-8. */
  public static MluProgram read(Path file) {
    return assemble(file.toString(), TextFile.read(file));
  }

  /** Its instructions, as {@link #assemble} takes them. */
  public String toAssembly() {
    return toAssembly(Integer.MAX_VALUE);
  }

  /** Likewise, but no more than so many. */
  public String toAssembly(int instructions) {
    return Printer.print(program, instructions);
  }

  boolean isText() {
    return !places.isEmpty();
  }

  /** The memories that it stores to. */
  Set<Integer> outputs() {
    Set<Integer> outputs = new TreeSet<>();
    program.forEach(
        instruction -> {
          Window window = instruction.write().window();
          if (window != null) outputs.add(window.memory());
        });
    return outputs;
  }

  /** Refuses a program that reaches outside the chip or its memories. */
  void checkFits(ChipConfig config, List<MemorySegment> memories) {
    int room = config.get(Setting.MLU_SEGMENTS);
    int segments = program.tables().stream().mapToInt(Misc.Table::segments).sum();
    if (segments > room) {
      throw new IllegalArgumentException(
          "the tables have " + segments + " segments, and " + Setting.MLU_SEGMENTS + " is " + room);
    }
    if (!isText()) return;
    Iterator<Token> place = places.iterator();
    program.forEach(
        instruction -> {
          Token at = place.next();
          check(at, instruction.hot(), Setting.HOT_BYTES, config, memories);
          check(at, instruction.cold(), Setting.COLD_BYTES, config, memories);
          check(at, instruction.read(), Setting.OUTPUT_BYTES, config, memories);
          check(at, instruction.write(), Setting.OUTPUT_BYTES, config, memories);
          Window store = instruction.write().window();
          if (store != null && memories.get(store.memory()).isReadOnly()) {
            throw at.error("m" + store.memory() + " is read-only");
          }
        });
  }

  private static void check(
      Token at, @Nullable Block block, Setting buffer, ChipConfig config, List<MemorySegment> all) {
    if (block == null) return;
    if (block.end() > config.get(buffer)) {
      throw at.error(
          "a block needs " + block.end() + " bytes, and " + buffer + " is " + config.get(buffer));
    }
    Window window = block.window();
    if (window == null) return;
    String name = "m" + window.memory();
    if (window.memory() >= all.size()) throw at.error("the run was given no " + name);
    long bytes = all.get(window.memory()).byteSize();
    if (block.reach() > bytes) {
      throw at.error(
          "a block needs " + block.reach() + " bytes of " + name + ", which has " + bytes);
    }
  }
}
