package org.pudiannao.graph;

import java.util.List;

/** The bits of some nodes in one lane. */
public final class Lane {
  private final int[] bits;

  /** Evaluates the nodes, which come operands first. Inputs past the last given start over. */
  @SuppressWarnings("IfChainToSwitch") // a first switch on types costs a cold start dearly
  public Lane(List<Node> nodes, int[] parameters, float... inputs) {
    bits = new int[nodes.getLast().id() + 1];
    for (Node node : nodes) {
      Node.Kind kind = node.kind();
      int value = 0;
      if (kind instanceof Node.Apply(Op op)) {
        value = op.apply(operand(node, 0), operand(node, 1), operand(node, 2));
      } else if (kind instanceof Node.Constant constant) {
        value = constant.bits();
      } else if (kind instanceof Node.Input(int index)) {
        value = Float.floatToRawIntBits(inputs[index % inputs.length]);
      } else if (kind instanceof Node.Parameter parameter) {
        value = parameters[parameter.index()];
      } else if (kind instanceof Node.Lookup(Table table)) {
        value = table.get(operand(node, 0));
      }
      bits[node.id()] = value;
    }
  }

  public int bits(Node node) {
    return bits[node.id()];
  }

  private int operand(Node node, int index) {
    return index < node.operands().size() ? bits(node.operand(index)) : 0;
  }
}
