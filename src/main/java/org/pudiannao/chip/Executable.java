package org.pudiannao.chip;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pudiannao.compile.Compilation;
import org.pudiannao.graph.Table;
import org.pudiannao.host.Host;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Program;
import org.pudiannao.isa.Source;
import org.pudiannao.isa.Timing;

/** A program for one design of PE, with all that its runs have in common. */
final class Executable {
  final Compilation compilation;
  final Source source;
  final Timing timing;
  final int instructions;
  final List<Table> tables;

  /** Whether one PE loops over the elements. */
  final boolean scalar;

  /** The waves for which there are registers. */
  final int windows;

  /** Each table's byte offset in HotBuf, and then their end. */
  private final long[] addresses;

  private @Nullable Emitted emitted;

  Executable(Compilation compilation, Source source, boolean scalar) {
    Program program = compilation.program();
    this.compilation = compilation;
    this.source = source;
    this.scalar = scalar;
    this.timing = new Timing(program.bundles(), compilation.pe());
    this.instructions = program.instructions().size();
    this.tables = program.tables();
    this.windows = scalar ? 1 : program.windows(compilation.pe());
    this.addresses = new long[tables.size() + 1];
    for (int i = 0; i < tables.size(); i++) {
      addresses[i + 1] = addresses[i] + (long) tables.get(i).length() * Integer.BYTES;
    }
  }

  void checkFits(ChipConfig config) {
    int inst = config.get(Setting.INST_BYTES);
    if (programBytes() > inst) {
      String message =
          tooLarge("the program takes", programBytes(), "InstBuf", inst, Setting.INST_BYTES);
      throw source.error(program().instructions().get(inst / Instruction.BYTES), null, message);
    }
    int hot = config.get(Setting.HOT_BYTES);
    for (int i = 0; i < tables.size(); i++) {
      if (addresses[i + 1] <= hot) continue;
      long bytes = addresses[tables.size()];
      Entries table = new Entries(tables.get(i));
      throw source.error(
          program().instructions().stream()
              .filter(one -> one.sources().contains(table))
              .findFirst()
              .orElseThrow(),
          table,
          tooLarge("the tables take", bytes, "HotBuf", hot, Setting.HOT_BYTES));
    }
  }

  static String tooLarge(String what, long bytes, String buffer, int size, Setting setting) {
    return what + " " + bytes + " bytes, and " + buffer + " holds " + size + "; raise " + setting;
  }

  /** The fast path's code; empty if this JVM is no use for it, or cycles depend on the data. */
  synchronized Optional<Emitted> emitted() {
    if (emitted == null && !scalar && Host.vectorObstacle().isEmpty()) {
      emitted = new Emitted(program(), source.isText());
    }
    return Optional.ofNullable(emitted);
  }

  Program program() {
    return compilation.program();
  }

  PeModel pe() {
    return compilation.pe();
  }

  int programBytes() {
    return instructions * Instruction.BYTES;
  }

  /** The byte offset in HotBuf of table number {@code table}. */
  long addressOf(int table) {
    return addresses[table];
  }
}
