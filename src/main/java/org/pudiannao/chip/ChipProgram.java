package org.pudiannao.chip;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.pudiannao.compile.Compilation;
import org.pudiannao.graph.Graph;
import org.pudiannao.isa.Assembler;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Printer;
import org.pudiannao.isa.Program;
import org.pudiannao.isa.Source;
import org.pudiannao.isa.Verifier;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;

/** What a device runs: a Java kernel, which is compiled for each chip, or assembly. Thread-safe. */
public final class ChipProgram {
  private enum Method {
    SIMT,
    MASKED,
    SCALAR
  }

  private record Target(Method method, PeModel pe, int temporaries) {}

  /**
   * Compiled code outlives a device, since training it takes far longer than most runs. It holds
   * nothing of any run.
   */
  private static final Map<Graph, Map<Target, Executable>> COMPILED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final int inputs;
  private final Function<ChipConfig, Executable> compiler;

  private ChipProgram(int inputs, Function<ChipConfig, Executable> compiler) {
    this.inputs = inputs;
    this.compiler = compiler;
  }

  /** The kernel as SIMT code: branches become predicates, and values stay in registers. */
  public static ChipProgram of(Kernel kernel) {
    return compiled(kernel, Method.SIMT);
  }

  /** The kernel as SIMD code: branches become masks, and values lie in OutputBuf. */
  public static ChipProgram masked(Kernel kernel) {
    return compiled(kernel, Method.MASKED);
  }

  /** The kernel as a loop on one PE, which pays only for the path that each element takes. */
  public static ChipProgram scalar(Kernel kernel) {
    return compiled(kernel, Method.SCALAR);
  }

  /**
   * Assembles the text; {@code name} stands for it in messages.
   *
   * @throws IllegalArgumentException with the line, the column and a caret
   */
  public static ChipProgram assemble(String name, String text) {
    Source source = new Source();
    Program program = Assembler.assemble(name, text, source);
    Map<PeModel, Executable> verified = new ConcurrentHashMap<>();
    Function<PeModel, Executable> verify =
        pe -> {
          Verifier.verify(program, source, pe);
          return new Executable(Compilation.of(program, pe), source, false);
        };
    return new ChipProgram(program.inputs(), chip -> verified.computeIfAbsent(chip.pe(), verify));
  }

  /** Assembles a file in UTF-8. */
  public static ChipProgram read(Path file) {
    return assemble(file.toString(), TextFile.read(file));
  }

  /** The number of inputs: 1 or 2. */
  public int inputs() {
    return inputs;
  }

  /** Its instructions for that chip, as {@link #assemble} takes them. */
  public String toAssembly(ChipConfig config) {
    return Printer.print(executable(config).program());
  }

  /** Refuses a program that does not fit the chip's slots, registers, InstBuf or HotBuf. */
  Executable executable(ChipConfig config) {
    Executable executable = compiler.apply(config);
    executable.checkFits(config);
    return executable;
  }

  static void checkInputs(int wanted, int given) {
    if (given == wanted) return;
    throw new IllegalArgumentException(
        "the program takes " + (wanted == 1 ? "one input" : "two inputs") + ", not " + given);
  }

  private static ChipProgram compiled(Kernel kernel, Method method) {
    return new ChipProgram(
        kernel instanceof BinaryKernel ? 2 : 1,
        config -> {
          Graph graph = kernel.lifted().graph();
          int room = method == Method.MASKED ? MemoryMap.temporaries(config, config.peCount()) : 0;
          return COMPILED
              .computeIfAbsent(graph, _ -> new ConcurrentHashMap<>())
              .computeIfAbsent(new Target(method, config.pe(), room), to -> compile(graph, to));
        });
  }

  private static Executable compile(Graph graph, Target target) {
    Compilation compilation =
        target.method() == Method.MASKED
            ? Compilation.masked(graph, target.pe(), target.temporaries())
            : Compilation.predicated(graph, target.pe(), target.method() == Method.SIMT);
    return new Executable(compilation, new Source(), target.method() == Method.SCALAR);
  }
}
