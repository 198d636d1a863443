package org.pudiannao.graph;

import java.util.List;

/**
 * One value in every lane. A {@link GraphBuilder} makes each distinct value once, so nodes compare
 * by identity.
 */
public final class Node {
  /** How a node gets its value. */
  public sealed interface Kind {}

  /**
   * The kernel's argument number {@code index}. Beyond the second, it is the second argument of the
   * element that lies {@code index - 1} further on.
   */
  public record Input(int index) implements Kind {}

  /** The same bits in every lane. */
  public record Constant(Type type, int bits) implements Kind {}

  /** The same bits in every lane, given anew for each run. */
  public record Parameter(Type type, int index) implements Kind {}

  /** An operation on the node's operands. */
  public record Apply(Op op) implements Kind {}

  /** The table's entry at the node's one operand. */
  public record Lookup(Table table) implements Kind {}

  /** No value: adds {@code weight} to a total for each lane where all the operands hold. */
  public record Count(int weight) implements Kind {}

  private final int id;
  private final Kind kind;
  private final List<Node> operands;
  private final Type type;
  private final boolean uniform;

  Node(int id, Kind kind, Type type, List<Node> operands) {
    this.id = id;
    this.kind = kind;
    this.type = type;
    this.operands = operands;
    boolean same = !(kind instanceof Input);
    for (Node operand : operands) same &= operand.uniform;
    this.uniform = same;
  }

  /** The order of creation: operands have smaller ids than their users. */
  public int id() {
    return id;
  }

  public Kind kind() {
    return kind;
  }

  public List<Node> operands() {
    return operands;
  }

  public Node operand(int index) {
    return operands.get(index);
  }

  public Type type() {
    return type;
  }

  /** Whether all lanes hold the same, since it depends on no input. */
  public boolean isUniform() {
    return uniform;
  }

  public boolean is(Op op) {
    return kind instanceof Apply apply && apply.op() == op;
  }

  public boolean isSelect() {
    return kind instanceof Apply apply && apply.op().isSelect();
  }

  public boolean isBitCast() {
    return kind instanceof Apply apply && apply.op().isBitCast();
  }

  public boolean isLogic() {
    return kind instanceof Apply apply && apply.op().isLogic();
  }

  public boolean isCount() {
    return kind instanceof Count;
  }

  public boolean isConstant() {
    return kind instanceof Constant;
  }

  public boolean isConstant(int bits) {
    return kind instanceof Constant constant && constant.bits() == bits;
  }

  /** The bits of a constant node. */
  public int bits() {
    return ((Constant) kind).bits();
  }
}
