package org.pudiannao.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes nodes, folding constants, simplifying and sharing equal values as it goes. */
public final class GraphBuilder {
  private final Map<List<Object>, Node> known = new HashMap<>();
  private final Simplifier simplifier = new Simplifier(this);

  public Node input(int index) {
    return intern(new Node.Input(index), Type.FLOAT, index, List.of());
  }

  public Node parameter(Type type, int index) {
    return intern(new Node.Parameter(type, index), type, List.of(index, type), List.of());
  }

  public Node constant(Type type, int bits) {
    return intern(new Node.Constant(type, bits), type, List.of(type, bits), List.of());
  }

  public Node constant(int value) {
    return constant(Type.INT, value);
  }

  public Node constant(float value) {
    return constant(Type.FLOAT, Float.floatToRawIntBits(value));
  }

  public Node constant(boolean value) {
    return constant(Type.PREDICATE, value ? 1 : 0);
  }

  public Node lookup(Table table, Node index) {
    return index.isConstant()
        ? constant(table.type(), table.get(index.bits()))
        : intern(new Node.Lookup(table), table.type(), table, List.of(index));
  }

  /** Weighs the lanes where the predicates hold. Each matters only where those before it hold. */
  public Node count(List<Node> predicates, int weight) {
    return intern(new Node.Count(weight), Type.INT, List.of(weight), predicates);
  }

  public Node apply(Op op, Node... operands) {
    int[] bits = new int[3];
    boolean constant = true;
    for (int i = 0; i < op.operands().size(); i++) {
      if (operands[i].type() != op.operands().get(i)) {
        throw new IllegalStateException(op + " takes " + op.operands());
      }
      constant &= operands[i].isConstant();
      bits[i] = constant ? operands[i].bits() : 0;
    }
    if (constant) {
      return constant(op.result(), op.apply(bits[0], bits[1], bits[2]));
    }
    Node simpler = simplifier.simplify(op, operands);
    return simpler != null
        ? simpler
        : intern(new Node.Apply(op), op.result(), op, List.of(operands));
  }

  public Node not(Node p) {
    return apply(Op.PNOT, p);
  }

  public Node and(Node p, Node q) {
    return apply(Op.PAND, p, q);
  }

  public Node or(Node p, Node q) {
    return apply(Op.POR, p, q);
  }

  /** The conjunction of the predicates, in their order. */
  public Node all(List<Node> predicates) {
    Node all = constant(true);
    for (Node p : predicates) {
      all = and(all, p);
    }
    return all;
  }

  /** {@code p ? yes : no}, for any type. */
  public Node select(Node p, Node yes, Node no) {
    return switch (yes.type()) {
      case FLOAT -> apply(Op.FSEL, p, yes, no);
      case INT -> apply(Op.ISEL, p, yes, no);
      case PREDICATE -> {
        if (yes == no) yield yes;
        if (yes.isConstant(1)) yield or(p, no);
        if (no.isConstant(1)) yield or(not(p), yes);
        yield or(and(p, yes), and(not(p), no));
      }
    };
  }

  /** The same bits, seen as {@code type}. */
  public Node as(Type type, Node node) {
    return node.type() == type ? node : apply(type == Type.INT ? Op.AS_INT : Op.AS_FLOAT, node);
  }

  /** Keys are plain lists because a record's first {@code hashCode} costs tens of milliseconds. */
  private Node intern(Node.Kind kind, Type type, Object identity, List<Node> operands) {
    List<Object> key = new ArrayList<>(operands);
    key.add(identity);
    Node fresh = new Node(known.size(), kind, type, operands);
    return Objects.requireNonNullElse(known.putIfAbsent(key, fresh), fresh);
  }
}
