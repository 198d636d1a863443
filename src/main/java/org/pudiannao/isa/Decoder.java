package org.pudiannao.isa;

import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/**
 * Turns a program back into a graph, so that the emitter can run it. The graph's counts add up to
 * the instructions enabled in each lane.
 *
 * <p>A set of lanes is a list of predicates that all hold, outermost first. That form shows which
 * guarded writes a guarded read can see, so stale values stay out of the graph.
 */
public final class Decoder {
  private record Write(List<Node> lanes, Node value) {}

  private final GraphBuilder graph = new GraphBuilder();
  private final Map<Register, List<Node>> predicates = new HashMap<>();
  private final Map<Register, List<Write>> storage = new HashMap<>();
  private final List<Write> output = new ArrayList<>();
  private final List<List<Node>> enabled = new ArrayList<>();
  private Node fault = graph.constant(false);

  private Decoder() {}

  public static Graph decode(Program program) {
    Decoder decoder = new Decoder();
    for (Bundle bundle : program.bundles()) {
      bundle.instructions().stream().map(decoder::read).toList().forEach(Runnable::run);
    }
    return decoder.finish(program.inputs());
  }

  private Graph finish(int inputs) {
    // Different sets can simplify to the same predicates, and the graph holds each node once.
    Map<List<Node>, Integer> weights = new LinkedHashMap<>();
    int base = tally(enabled, List.of(), weights);
    weights.merge(List.of(graph.constant(true)), base, Integer::sum);
    List<Node> counts = new ArrayList<>();
    weights.forEach((tests, weight) -> counts.add(graph.count(tests, weight)));
    return new Graph(inputs, latest(output, List.of(), Type.FLOAT), fault, counts);
  }

  /** Reads the instruction's operands, and gives the write that is to follow. */
  private Runnable read(Instruction instruction) {
    List<Node> lanes = lanes(instruction.guard());
    enabled.add(lanes);
    List<Operand> sources = instruction.sources();
    Node value =
        switch (instruction.action()) {
          case Action.Compute(Op op) -> compute(op, sources, lanes);
          case Action.Move _, Action.Store _ -> value(sources.getFirst(), lanes, Type.FLOAT);
          case Action.Load load -> graph.input(load.input());
          case Action.Lookup(Table table) ->
              graph.lookup(table, value(sources.getFirst(), lanes, Type.INT));
          case Action.Trap _ -> graph.all(lanes);
        };
    Register target = instruction.target();
    if (instruction.action() instanceof Action.Trap) return () -> fault = graph.or(fault, value);
    if (target == null) return () -> output.add(new Write(lanes, value));
    if (target.isPredicate()) return () -> predicates.put(target, and(lanes, value));
    return () ->
        storage.computeIfAbsent(target, _ -> new ArrayList<>()).add(new Write(lanes, value));
  }

  private List<Node> lanes(@Nullable Guard guard) {
    if (guard == null) return List.of();
    List<Node> set = predicates.getOrDefault(guard.predicate(), List.of(graph.constant(false)));
    return guard.negated() ? and(List.of(), graph.not(graph.all(set))) : set;
  }

  private Node compute(Op op, List<Operand> sources, List<Node> lanes) {
    Node[] operands = new Node[sources.size()];
    for (int i = 0; i < operands.length; i++) {
      List<Node> readers = lanes;
      if (op.isSelect() && i > 0) {
        readers = and(lanes, i == 1 ? operands[0] : graph.not(operands[0]));
      }
      operands[i] = value(sources.get(i), readers, op.operands().get(i));
    }
    return graph.apply(op, operands);
  }

  /** A node that equals the operand in the given lanes; a predicate, or else of the type. */
  private Node value(Operand operand, List<Node> lanes, Type type) {
    return switch (operand) {
      case Immediate immediate -> graph.constant(type, immediate.bits());
      case Register register when register.isPredicate() ->
          graph.all(
              lanes(new Guard(register, false)).stream().filter(p -> !lanes.contains(p)).toList());
      case Register register -> latest(storage.getOrDefault(register, List.of()), lanes, type);
    };
  }

  /** The last value written in each of the lanes. */
  private Node latest(List<Write> writes, List<Node> lanes, Type type) {
    Set<Node> holding = new HashSet<>(lanes);
    if (holding.contains(graph.constant(false))) return graph.constant(type, 0);
    Set<Node> failing = new HashSet<>(List.of(graph.constant(false)));
    lanes.forEach(p -> failing.add(graph.not(p)));
    return choose(visible(writes.reversed(), holding, failing), type);
  }

  /** The writes, latest first, that show where some predicates hold and others fail. */
  private static List<Write> visible(List<Write> writes, Set<Node> holding, Set<Node> failing) {
    List<Write> visible = new ArrayList<>();
    for (Write write : writes) {
      if (write.lanes().stream().anyMatch(failing::contains)) continue;
      visible.add(
          new Write(
              write.lanes().stream().filter(p -> !holding.contains(p)).toList(), write.value()));
      if (visible.getLast().lanes().isEmpty()) break;
    }
    return visible;
  }

  /** Splits the lanes until one write covers each part. */
  private Node choose(List<Write> writes, Type type) {
    if (writes.isEmpty()) return graph.constant(type, 0);
    if (writes.getFirst().lanes().isEmpty()) return graph.as(type, writes.getFirst().value());
    Node p = writes.getFirst().lanes().getFirst();
    Set<Node> yes = Set.of(p);
    Set<Node> no = Set.of(graph.not(p));
    return graph.select(
        p, choose(visible(writes, yes, no), type), choose(visible(writes, no, yes), type));
  }

  /**
   * Weighs each test in the sets, which all lie within {@code lanes}, by the difference that it
   * makes. Gives how many of the sets hold a lane in which every test fails.
   */
  private int tally(List<List<Node>> sets, List<Node> lanes, Map<List<Node>, Integer> weights) {
    int depth = lanes.size();
    Map<Node, List<List<Node>>> byTest = new LinkedHashMap<>();
    int base = 0;
    for (List<Node> set : sets) {
      if (set.size() == depth) {
        base++;
      } else if (!set.get(depth).isConstant(0)) {
        Node p = set.get(depth);
        byTest.computeIfAbsent(p.is(Op.PNOT) ? p.operand(0) : p, _ -> new ArrayList<>()).add(set);
      }
    }
    for (Map.Entry<Node, List<List<Node>>> test : byTest.entrySet()) {
      Node p = test.getKey();
      Map<Boolean, List<List<Node>>> sides =
          test.getValue().stream().collect(partitioningBy(set -> set.get(depth) == p));
      int yes = tally(sides.getOrDefault(true, List.of()), and(lanes, p), weights);
      int no = tally(sides.getOrDefault(false, List.of()), and(lanes, graph.not(p)), weights);
      List<Node> tests = lanes.isEmpty() ? List.of(p) : List.of(graph.all(lanes), p);
      if (yes != no) weights.merge(tests, yes - no, Integer::sum);
      base += no;
    }
    return base;
  }

  private static List<Node> and(List<Node> lanes, Node p) {
    if (p.isConstant(1)) return lanes;
    List<Node> narrower = new ArrayList<>(lanes);
    narrower.add(p);
    return narrower;
  }
}
