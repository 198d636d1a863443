package org.pudiannao.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pudiannao.compile.Search.Schedule;
import org.pudiannao.graph.Graph;
import org.pudiannao.isa.Bank;
import org.pudiannao.isa.Bound;
import org.pudiannao.isa.Bundle;
import org.pudiannao.isa.Grid;
import org.pudiannao.isa.Instruction;
import org.pudiannao.isa.Operand.Register;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Program;

/** A program, its lower bound, and the meaning of each predicate that it sets, in program order. */
public record Compilation(Program program, PeModel pe, Bound bound, List<Predicate> predicates) {
  /** The instruction in bundle number {@code bundle} that sets a predicate register. */
  public record Predicate(int bundle, Instruction instruction, Meaning meaning) {}

  /**
   * For the SIMT method, scheduled for one wave alone or for waves that overlap.
   *
   * @throws IllegalArgumentException if the registers do not suffice
   */
  public static Compilation predicated(Graph graph, PeModel pe, boolean overlap) {
    Selector selector = new Selector(graph);
    Search search = new Search(selector.instructions(), pe);
    Schedule schedule = overlap ? search.overlapped(search.alone(), 0) : search.alone();
    return allocate(graph, pe, search.bound(), schedule, selector.meanings());
  }

  /** For the SIMD method. Waves overlap only while they have {@code temporaries} between them. */
  public static Compilation masked(Graph graph, PeModel pe, int temporaries) {
    Search search = new Search(Masker.select(graph), pe);
    Schedule schedule = search.overlapped(search.thrifty(), temporaries);
    return allocate(graph, pe, search.bound(), schedule, Map.of());
  }

  /** A program that was written, not compiled. */
  public static Compilation of(Program program, PeModel pe) {
    return new Compilation(program, pe, Bound.ofBundles(program.bundles(), pe), List.of());
  }

  private static Compilation allocate(
      Graph graph, PeModel pe, Bound bound, Schedule schedule, Map<Register, Meaning> meanings) {
    Allocator allocator = new Allocator(schedule.bundles(), pe.predicates() / schedule.waves());
    List<Bundle> renamed = new ArrayList<>();
    List<Predicate> predicates = new ArrayList<>();
    for (Bundle bundle : schedule.bundles()) {
      List<Instruction> instructions = new ArrayList<>();
      for (Instruction instruction : bundle.instructions()) {
        instructions.add(instruction.renamed(allocator::realOf));
        Meaning meaning = instruction.target() == null ? null : meanings.get(instruction.target());
        if (meaning != null) {
          predicates.add(new Predicate(renamed.size(), instructions.getLast(), meaning));
        }
      }
      renamed.add(new Bundle(bundle.delay(), List.copyOf(instructions)));
    }
    int temps = allocator.used(Bank.TEMPORARY);
    Program program = new Program(graph.arity(), Grid.SINGLE, temps, List.copyOf(renamed));
    return new Compilation(program, pe, bound, List.copyOf(predicates));
  }
}
