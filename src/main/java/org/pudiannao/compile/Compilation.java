package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.List;
import org.pudiannao.graph.Graph;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Program;

/** A graph's program, and the meaning of each predicate that it sets, in program order. */
public record Compilation(Program program, PeModel pe, List<Predicate> predicates) {
  /** The instruction in bundle number {@code bundle} that sets a predicate register. */
  public record Predicate(int bundle, Instruction instruction, Meaning meaning) {}

  private static final int[] WINDOWS = {256, 32, 8, 1};

  /**
   * Runs the passes, scheduling less boldly while the registers do not suffice.
   *
   * @throws IllegalArgumentException if they never do
   */
  public static Compilation of(Graph graph, PeModel pe) {
    Selector selector = new Selector(graph);
    List<Instruction> sequence = Sequencer.sequence(selector.instructions());
    String shortage = "";
    for (int window : WINDOWS) {
      List<Bundle> bundles = Scheduler.schedule(sequence, pe, window);
      Allocator allocator = new Allocator(bundles, pe);
      if (allocator.registers() > pe.registers()) {
        shortage = allocator.registers() + " storage registers, and a PE has " + pe.registers();
      } else if (allocator.predicates() > pe.predicates()) {
        shortage = allocator.predicates() + " predicate registers, and a PE has " + pe.predicates();
      } else {
        return rename(graph.arity(), pe, bundles, selector, allocator);
      }
    }
    throw new IllegalArgumentException(
        "the kernel needs " + shortage + "; configure more, or split the kernel");
  }

  private static Compilation rename(
      int inputs, PeModel pe, List<Bundle> bundles, Selector selector, Allocator allocator) {
    List<Bundle> renamed = new ArrayList<>();
    List<Predicate> predicates = new ArrayList<>();
    for (Bundle bundle : bundles) {
      List<Instruction> instructions = new ArrayList<>();
      for (Instruction instruction : bundle.instructions()) {
        instructions.add(instruction.renamed(allocator::realOf));
        Meaning meaning = selector.meanings().get(instruction.target());
        if (meaning != null)
          predicates.add(new Predicate(renamed.size(), instructions.getLast(), meaning));
      }
      renamed.add(new Bundle(List.copyOf(instructions)));
    }
    return new Compilation(new Program(inputs, List.copyOf(renamed)), pe, List.copyOf(predicates));
  }
}
