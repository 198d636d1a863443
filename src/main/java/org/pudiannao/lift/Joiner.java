package org.pudiannao.lift;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/** Flattens frames that meet at one instruction into one frame, with a select for each variable. */
final class Joiner {
  /** The truth table's columns for six independent predicates. */
  private static final long[] COLUMNS = {
    0xaaaa_aaaa_aaaa_aaaaL, 0xcccc_cccc_cccc_ccccL, 0xf0f0_f0f0_f0f0_f0f0L,
    0xff00_ff00_ff00_ff00L, 0xffff_0000_ffff_0000L, 0xffff_ffff_0000_0000L
  };

  private static final int LARGEST_FORMULA = 64;

  private final GraphBuilder graph;

  Joiner(GraphBuilder graph) {
    this.graph = graph;
  }

  Frame join(List<Frame> frames) {
    return join(frames, 0);
  }

  /** Joins the frames that parted last first, so that selects nest as the source's branches do. */
  private Frame join(List<Frame> frames, int shared) {
    if (frames.size() == 1) return frames.getFirst();
    Map<Node, List<Frame>> groups = new LinkedHashMap<>();
    for (Frame frame : frames) {
      // Such a frame has every lane of the shared path, so the others have none.
      if (frame.path().size() == shared) return frame;
      List<Frame> group =
          groups.putIfAbsent(frame.path().get(shared), new ArrayList<>(List.of(frame)));
      if (group != null) group.add(frame);
    }
    List<Frame> joined = new ArrayList<>();
    for (List<Frame> group : groups.values()) {
      joined.add(join(group, shared + 1));
    }
    Frame all = joined.removeLast();
    for (Frame frame : joined.reversed()) {
      all = join(frame, all, shared);
    }
    return all;
  }

  private Frame join(Frame a, Frame b, int shared) {
    List<Node> restA = a.path().subList(shared, a.path().size());
    List<Node> restB = b.path().subList(shared, b.path().size());
    Node inA;
    Node inEither;
    if (!restA.isEmpty() && !restB.isEmpty() && restA.getFirst() == graph.not(restB.getFirst())) {
      inA = restA.getFirst();
      inEither = graph.select(inA, allButFirst(restA), allButFirst(restB));
    } else {
      inA = restA.size() >= restB.size() ? graph.all(restA) : graph.not(graph.all(restB));
      inEither = graph.or(graph.all(restA), graph.all(restB));
    }
    List<Node> path = new ArrayList<>(a.path().subList(0, shared));
    if (!alwaysHolds(inEither)) path.add(inEither);
    List<Value> slots = new ArrayList<>();
    for (int i = 0; i < a.slots().size(); i++) {
      slots.add(select(inA, a.slots().get(i), b.slots().get(i)));
    }
    return new Frame(path, slots);
  }

  private Node allButFirst(List<Node> predicates) {
    return graph.all(predicates.subList(1, predicates.size()));
  }

  private Value select(Node inA, Value a, Value b) {
    if (a instanceof Value.Lanes(Node x) && b instanceof Value.Lanes(Node y)) {
      return x.type() == y.type() ? new Value.Lanes(graph.select(inA, x, y)) : Value.Unknown.VALUE;
    }
    if (a.equals(b)) return a;
    if (wide(a) instanceof Value.Wide x && wide(b) instanceof Value.Wide y) {
      return new Value.Wide(graph.select(inA, x.narrowed(), y.narrowed()), x.exact() && y.exact());
    }
    return Value.Unknown.VALUE;
  }

  private Value wide(Value value) {
    return value instanceof Value.WideConstant(double constant)
        ? new Value.Wide(graph.constant((float) constant), (float) constant == constant)
        : value;
  }

  /** Checks a small formula's truth table. Missing a tautology only leaves a needless predicate. */
  private static boolean alwaysHolds(Node formula) {
    return Long.valueOf(-1).equals(new TruthTable().of(formula));
  }

  private static final class TruthTable {
    private final Map<Node, Long> columns = new HashMap<>();
    private int size;

    @Nullable Long of(Node node) {
      if (++size > LARGEST_FORMULA) return null;
      if (node.isConstant()) return (long) -node.bits();
      if (!node.isLogic()) {
        if (columns.size() < COLUMNS.length) columns.putIfAbsent(node, COLUMNS[columns.size()]);
        return columns.get(node);
      }
      Long first = of(node.operand(0));
      if (first == null) return null;
      if (node.is(Op.PNOT)) return ~first;
      Long second = of(node.operand(1));
      if (second == null) return null;
      return node.is(Op.PAND) ? first & second : first | second;
    }
  }
}
