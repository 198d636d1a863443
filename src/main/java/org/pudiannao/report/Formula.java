package org.pudiannao.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Immediate;

/** A node as a short expression, with dots for what lies deeper. */
final class Formula {
  private static final int DEPTH = 2;

  private Formula() {}

  static String inputName(int index) {
    return index == 0 ? "x" : "y";
  }

  static String of(Node node) {
    return of(node, DEPTH, false);
  }

  private static String of(Node node, int depth, boolean nested) {
    if (depth == 0 && !node.operands().isEmpty()) return "...";
    List<String> parts = node.operands().stream().map(part -> of(part, depth - 1, true)).toList();
    return switch (node.kind()) {
      case Node.Count _ -> "count" + parts;
      case Node.Input(int index) -> inputName(index);
      case Node.Parameter parameter -> "a" + parameter.index();
      case Node.Constant(Type type, int bits) -> new Immediate(type, bits).toString();
      case Node.Lookup(Table table) -> table.name() + "[" + parts.getFirst() + "]";
      case Node.Apply(Op op) -> {
        String symbol = symbol(op);
        if (symbol.isEmpty()) yield parts.stream().collect(joining(", ", op.mnemonic() + "(", ")"));
        String infix = String.join(" " + symbol + " ", parts);
        yield nested ? "(" + infix + ")" : infix;
      }
    };
  }

  private static String symbol(Op op) {
    return switch (op) {
      case FADD, IADD -> "+";
      case FSUB, ISUB -> "-";
      case FMUL, IMUL -> "*";
      case FDIV, IDIV -> "/";
      case AND -> "&";
      case FLT, ILT -> "<";
      case FLE -> "<=";
      case FEQ, IEQ -> "==";
      case PAND -> "&&";
      case POR -> "||";
      default -> "";
    };
  }
}
