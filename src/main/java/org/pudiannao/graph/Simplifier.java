package org.pudiannao.graph;

import org.jspecify.annotations.Nullable;

/** Local rewrites that change no bit of any result. Each returns null where it has nothing. */
final class Simplifier {
  private final GraphBuilder graph;

  Simplifier(GraphBuilder graph) {
    this.graph = graph;
  }

  @Nullable Node simplify(Op op, Node... operands) {
    Node a = operands[0];
    return switch (op) {
      case AS_INT, AS_FLOAT -> a.isBitCast() ? a.operand(0) : null;
      case PNOT -> a.is(Op.PNOT) ? a.operand(0) : null;
      case PAND -> logic(a, operands[1], false);
      case POR -> logic(a, operands[1], true);
      case FSEL, ISEL -> select(a, operands[1], operands[2]);
      case ILT, IEQ -> comparison(op, a, operands[1]);
      case AND, OR, XOR -> bitwise(op, a, operands[1]);
      case IADD, ISUB, SHL, SHR, USHR -> operands[1].isConstant(0) ? a : null;
      case IDIV, IREM -> division(op, a, operands[1]);
      default -> null;
    };
  }

  /** AND, where false decides the result, or OR, where true does. */
  private @Nullable Node logic(Node p, Node q, boolean decisive) {
    Node decided = graph.constant(decisive);
    if (p == decided || q == decided || negates(p, q) || negates(q, p)) return decided;
    if (p.isConstant()) return q;
    if (q.isConstant() || p == q) return p;
    if (p.is(Op.PNOT) && q.is(Op.PNOT)) {
      return graph.not(graph.apply(decisive ? Op.PAND : Op.POR, p.operand(0), q.operand(0)));
    }
    return null;
  }

  private static boolean negates(Node p, Node q) {
    return p.is(Op.PNOT) && p.operand(0) == q;
  }

  private @Nullable Node select(Node p, Node yes, Node no) {
    if (p.isConstant()) return p.isConstant(1) ? yes : no;
    if (yes == no) return yes;
    if (p.is(Op.PNOT)) return graph.select(p.operand(0), no, yes);
    if (yes.isSelect() && yes.operand(0) == p) return graph.select(p, yes.operand(1), no);
    if (no.isSelect() && no.operand(0) == p) return graph.select(p, yes, no.operand(2));
    if ((yes.isSelect() || no.isSelect()) && isFlag(yes) && isFlag(no)) {
      return flag(graph.select(p, isSet(yes), isSet(no)));
    }
    return null;
  }

  /** Bytecode holds a boolean as 0 or 1; testing one gives its predicate back. */
  private @Nullable Node comparison(Op op, Node a, Node b) {
    if (!b.isConstant() || !choosesConstants(a)) return null;
    return graph.select(
        a.operand(0), graph.apply(op, a.operand(1), b), graph.apply(op, a.operand(2), b));
  }

  private @Nullable Node bitwise(Op op, Node a, Node b) {
    if (!isFlag(a) || !isFlag(b)) return null;
    Node p = isSet(a);
    Node q = isSet(b);
    return flag(
        switch (op) {
          case AND -> graph.and(p, q);
          case OR -> graph.or(p, q);
          default -> graph.select(p, graph.not(q), q);
        });
  }

  /** No vector unit divides ints, so powers of two become shifts that round toward zero. */
  private @Nullable Node division(Op op, Node a, Node b) {
    if (!b.isConstant() || b.bits() <= 0 || Integer.bitCount(b.bits()) != 1) return null;
    Node negative = graph.apply(Op.SHR, a, graph.constant(31));
    Node bias = graph.apply(Op.AND, negative, graph.constant(b.bits() - 1));
    Node biased = graph.apply(Op.IADD, a, bias);
    return op == Op.IDIV
        ? graph.apply(Op.SHR, biased, graph.constant(Integer.numberOfTrailingZeros(b.bits())))
        : graph.apply(Op.ISUB, a, graph.apply(Op.AND, biased, graph.constant(-b.bits())));
  }

  private static boolean choosesConstants(Node node) {
    return node.is(Op.ISEL) && node.operand(1).isConstant() && node.operand(2).isConstant();
  }

  /** Whether the node is plainly an int that is 0 or 1. */
  private static boolean isFlag(Node node) {
    return choosesConstants(node)
        ? isFlag(node.operand(1)) && isFlag(node.operand(2))
        : node.type() == Type.INT && (node.isConstant(0) || node.isConstant(1));
  }

  private Node isSet(Node flag) {
    return graph.apply(Op.IEQ, flag, graph.constant(1));
  }

  private Node flag(Node p) {
    return graph.select(p, graph.constant(1), graph.constant(0));
  }
}
