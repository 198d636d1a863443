package org.pudiannao.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Exposes the values of one input for which predicates hold. Each comparison is settled by halving
 * intervals until interval arithmetic decides it, so every bound is exact to the float.
 */
public final class Ranges {
  /** A predicate, or its negation. */
  public record Literal(Node test, boolean holds) {
    public static Literal of(Node p) {
      return p.is(Op.PNOT) ? new Literal(p.operand(0), false) : new Literal(p, true);
    }
  }

  /** The floats from {@code low} to {@code high}, both included, with −0 below +0. */
  public record Interval(float low, float high) {}

  /**
   * The input's values that can satisfy the predicates.
   *
   * @param exact whether all of them do, whatever else is computed or given
   */
  public record Range(List<Interval> intervals, boolean nan, boolean exact) {}

  private static final int MOST_HALVINGS = 2000;
  private static final int FIRST = rank(Float.NEGATIVE_INFINITY);
  private static final int NAN = rank(Float.NaN);
  private static final int LAST = rank(Float.POSITIVE_INFINITY);

  private final int input;

  /** Each comparison's outcome from each rank on; empty where it has too many changes to follow. */
  private final Map<Node, NavigableMap<Integer, Boolean>> outcomes = new HashMap<>();

  public Ranges(int input) {
    this.input = input;
  }

  /** Where all the predicates hold. */
  public Range of(List<Literal> predicates) {
    NavigableSet<Integer> cuts = new TreeSet<>(List.of(FIRST, NAN));
    List<Node> formula =
        Graph.neededBy(predicates.stream().map(Literal::test).toList(), Node::isLogic);
    for (Node node : formula) {
      if (!node.isLogic()) cuts.addAll(outcomes.computeIfAbsent(node, this::settle).keySet());
    }
    List<Interval> intervals = new ArrayList<>();
    boolean nan = false;
    boolean exact = true;
    boolean open = false;
    for (int cut : cuts) {
      Boolean holds = holds(predicates, formula, cut);
      boolean may = holds == null || holds;
      exact &= holds != null;
      if (cut == NAN) {
        nan = may;
      } else if (may) {
        float low = open ? intervals.removeLast().low() : value(cut);
        int end = Math.min(Objects.requireNonNull(cuts.higher(cut)) - 1, LAST);
        intervals.add(new Interval(low, value(end)));
      }
      open = may;
    }
    return new Range(intervals, nan, exact);
  }

  /** Three-valued logic, null being unknown. */
  private @Nullable Boolean holds(List<Literal> predicates, List<Node> formula, int rank) {
    Map<Node, Span> known = new HashMap<>();
    for (Node node : formula) {
      if (node.isLogic()) {
        evaluate(node, known);
      } else {
        Map.Entry<Integer, Boolean> outcome =
            Objects.requireNonNull(outcomes.get(node)).floorEntry(rank);
        if (outcome != null) known.put(node, point(outcome.getValue() ? 1 : 0));
      }
    }
    if (predicates.stream().anyMatch(p -> point(p.holds() ? 0 : 1).equals(known.get(p.test()))))
      return false;
    return predicates.stream().allMatch(p -> known.containsKey(p.test())) ? true : null;
  }

  private NavigableMap<Integer, Boolean> settle(Node comparison) {
    List<Node> nodes = Graph.neededBy(List.of(comparison));
    NavigableMap<Integer, Boolean> outcome = new TreeMap<>();
    List<Span> open = new ArrayList<>(List.of(point(NAN), new Span(FIRST, LAST)));
    for (int halvings = 0; !open.isEmpty(); ) {
      Span span = open.removeLast();
      Map<Node, Span> known = new HashMap<>();
      for (Node node : nodes) {
        if (node.kind() instanceof Node.Input(int index) && index == input) known.put(node, span);
        else evaluate(node, known);
      }
      Span result = known.get(comparison);
      if (result != null) {
        boolean holds = result.low() == 1;
        if (outcome.isEmpty() || outcome.lastEntry().getValue() != holds)
          outcome.put(span.low(), holds);
      } else if (span.isPoint() || ++halvings > MOST_HALVINGS) {
        return new TreeMap<>();
      } else {
        int middle = (int) (((long) span.low() + span.high()) >> 1);
        open.add(new Span(middle + 1, span.high()));
        open.add(new Span(span.low(), middle));
      }
    }
    return outcome;
  }

  /** Adds the node's span if that can be told; a predicate's only if it is a single value. */
  private static void evaluate(Node node, Map<Node, Span> known) {
    List<Span> operands =
        node.operands().stream().filter(known::containsKey).map(known::get).toList();
    Span first = node.operands().isEmpty() ? null : known.get(node.operand(0));
    Span span = null;
    if (node.isConstant()) {
      span = point(Span.rank(node.type(), node.bits()));
    } else if (node.isSelect()) {
      if (first != null) span = known.get(node.operand(2 - first.low()));
    } else if (node.is(Op.FEQ) && node.operand(0) == node.operand(1)) {
      // A test for NaN, and a span of several values holds none.
      if (first != null) span = point(Float.isNaN(value(first.low())) ? 0 : 1);
    } else if (node.is(Op.PAND) && operands.contains(point(0))) {
      span = point(0);
    } else if (node.is(Op.POR) && operands.contains(point(1))) {
      span = point(1);
    } else if (node.kind() instanceof Node.Lookup(Table table)) {
      if (first != null && first.isPoint())
        span = point(Span.rank(table.type(), table.get(first.low())));
    } else if (node.kind() instanceof Node.Apply(Op op)
        && operands.size() == op.operands().size()) {
      span = Span.apply(op, operands);
    }
    if (span != null && (span.isPoint() || node.type() != Type.PREDICATE)) known.put(node, span);
  }

  private static Span point(int rank) {
    return new Span(rank, rank);
  }

  private static int rank(float value) {
    return Span.rank(Type.FLOAT, Float.floatToRawIntBits(value));
  }

  private static float value(int rank) {
    return Float.intBitsToFloat(Span.rank(Type.FLOAT, rank));
  }
}
