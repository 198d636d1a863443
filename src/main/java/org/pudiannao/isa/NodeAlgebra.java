package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.List;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;

/** Makes instructions' meanings into nodes. Registers have no type, so it casts bits as needed. */
final class NodeAlgebra implements Algebra {
  private final GraphBuilder graph;
  private final List<Table> tables;
  private final List<Node> nodes = new ArrayList<>();

  NodeAlgebra(GraphBuilder graph, List<Table> tables) {
    this.graph = graph;
    this.tables = tables;
  }

  int value(Node node) {
    nodes.add(node);
    return nodes.size() - 1;
  }

  int value(Table table) {
    return tables.indexOf(table);
  }

  Node node(int value) {
    return nodes.get(value);
  }

  @Override
  public int apply(Op op, int a, int b, int c) {
    int[] values = {a, b, c};
    Node[] operands = new Node[op.operands().size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = graph.as(op.operands().get(i), node(values[i]));
    }
    return value(graph.apply(op, operands));
  }

  @Override
  public int constant(int bits) {
    return value(graph.constant(bits));
  }

  @Override
  public int entry(int table, int index) {
    return value(graph.lookup(tables.get(table), graph.as(Type.INT, node(index))));
  }

  @Override
  public int length(int table) {
    return tables.get(table).length();
  }
}
