package org.pudiannao.jit;

import java.util.Arrays;
import java.util.List;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.numeric.Workspace;

/** Runs a lifted graph on arrays with no emitted code, a node at a time over a few elements. */
final class Evaluator implements Loop {
  private static final int WIDTH = 64;

  private final Graph graph;

  /** Where each node's row starts in the scratch array, by the node's id. */
  private final int[] rows;

  Evaluator(Graph graph) {
    this.graph = graph;
    List<Node> nodes = graph.nodes();
    this.rows = new int[nodes.getLast().id() + 1];
    for (int i = 0; i < nodes.size(); i++) rows[nodes.get(i).id()] = i * WIDTH;
  }

  @Override
  public int lanes() {
    return 1;
  }

  @Override
  public long run(
      Object x, int xAt, Object y, int yAt, Object out, int outAt, int count, int[] values) {
    int[] bits = Workspace.scratch(graph.nodes().size() * WIDTH);
    int fault = rows[graph.fault().id()];
    int result = rows[graph.result().id()];
    for (int done = 0; done < count; done += WIDTH) {
      int width = Math.min(WIDTH, count - done);
      for (Node node : graph.nodes()) {
        if (node.kind() instanceof Node.Input(int index)) {
          float[] in = (float[]) (index == 0 ? x : y);
          int at = (index == 0 ? xAt : yAt) + done;
          int row = rows[node.id()];
          for (int i = 0; i < width; i++) bits[row + i] = Float.floatToRawIntBits(in[at + i]);
        } else {
          compute(node, bits, width, values);
        }
      }
      for (int i = 0; i < width; i++) {
        if (bits[fault + i] != 0) return (long) done + i;
        ((float[]) out)[outAt + done + i] = Float.intBitsToFloat(bits[result + i]);
      }
    }
    return count;
  }

  private void compute(Node node, int[] bits, int width, int[] parameters) {
    int row = rows[node.id()];
    int a = operand(node, 0);
    int b = operand(node, 1);
    int c = operand(node, 2);
    switch (node.kind()) {
      case Node.Apply(Op op) -> {
        for (int i = 0; i < width; i++)
          bits[row + i] = op.apply(bits[a + i], bits[b + i], bits[c + i]);
      }
      case Node.Lookup(Table table) -> {
        for (int i = 0; i < width; i++) bits[row + i] = table.get(bits[a + i]);
      }
      case Node.Parameter parameter ->
          Arrays.fill(bits, row, row + width, parameters[parameter.index()]);
      default -> Arrays.fill(bits, row, row + width, node.bits());
    }
  }

  private int operand(Node node, int index) {
    return index < node.operands().size() ? rows[node.operand(index).id()] : 0;
  }

  @Override
  public boolean train() {
    return true;
  }
}
