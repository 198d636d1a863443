package org.pudiannao.chip;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pudiannao.compile.Compilation;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Table;
import org.pudiannao.host.Host;
import org.pudiannao.isa.Decoder;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Program;
import org.pudiannao.isa.Scoreboard;
import org.pudiannao.jit.VectorLoop;

/** A kernel's program for one design of PE, and the emitted code that runs it. */
final class Executable {
  /** Until a program has seen this many elements, running it cold is quicker than training it. */
  private static final long WORTH_TRAINING = 1 << 16;

  /** Compiled code outlives a device, since training it takes far longer than most runs. */
  private static final Map<Graph, Map<PeModel, Executable>> COMPILED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Compilation compilation;
  private final int instructions;
  private final int waveCycles;
  private final Map<Table, Integer> addresses = new LinkedHashMap<>();
  private long tableBytes;
  private @Nullable VectorLoop loop;
  private long elements;
  private boolean trained;

  private Executable(Compilation compilation) {
    Program program = compilation.program();
    this.compilation = compilation;
    this.instructions = program.instructions().size();
    this.waveCycles = Scoreboard.cycles(program, compilation.pe());
    for (Table table : program.tables()) {
      addresses.put(table, (int) tableBytes);
      tableBytes += (long) table.length() * Integer.BYTES;
    }
  }

  /** Compiles the graph, and refuses it unless it fits the chip's registers, InstBuf and HotBuf. */
  static Executable of(Graph graph, ChipConfig config) {
    Executable executable =
        COMPILED
            .computeIfAbsent(graph, _ -> new ConcurrentHashMap<>())
            .computeIfAbsent(config.pe(), pe -> new Executable(Compilation.of(graph, pe)));
    int inst = config.get(Setting.INST_BYTES);
    if (executable.programBytes() > inst) {
      throw tooLarge(
          "the program takes", executable.programBytes(), "InstBuf", inst, Setting.INST_BYTES);
    }
    int hot = config.get(Setting.HOT_BYTES);
    if (executable.tableBytes > hot) {
      throw tooLarge(
          "the kernel's tables take", executable.tableBytes, "HotBuf", hot, Setting.HOT_BYTES);
    }
    return executable;
  }

  static IllegalArgumentException tooLarge(
      String what, long bytes, String buffer, int size, Setting setting) {
    return new IllegalArgumentException(
        what + " " + bytes + " bytes, and " + buffer + " holds " + size + "; raise " + setting);
  }

  /**
   * The emitted code, about to run on {@code count} elements; empty if this JVM is no use for it.
   */
  synchronized Optional<VectorLoop> loopFor(long count) {
    if (loop == null) {
      if (Host.vectorObstacle().isPresent()) return Optional.empty();
      loop = new VectorLoop(Decoder.decode(program()), Host.lanes());
    }
    if (!trained && count >= WORTH_TRAINING - elements) {
      loop.train();
      trained = true;
    }
    return Optional.of(loop);
  }

  /** Notes a run on the emitted code, so that many short ones get it trained too. */
  synchronized void ran(long count) {
    elements += count;
  }

  Compilation compilation() {
    return compilation;
  }

  Program program() {
    return compilation.program();
  }

  PeModel pe() {
    return compilation.pe();
  }

  int instructions() {
    return instructions;
  }

  int programBytes() {
    return instructions * Instruction.BYTES;
  }

  int waveCycles() {
    return waveCycles;
  }

  Iterable<Table> tables() {
    return addresses.keySet();
  }

  /** The table's byte offset in HotBuf. */
  int addressOf(Table table) {
    return Objects.requireNonNull(addresses.get(table));
  }
}
