package org.pudiannao.jit;

import java.util.List;
import java.util.Map;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Node;

/** A piece of the emitted loop's body. */
sealed interface Step {
  record Compute(Node node) implements Step {}

  /**
   * Steps that are skipped when no lane needs them.
   *
   * @param path the arms whose conditions narrow the enclosing block's lanes to this block's
   * @param otherwise for a select that joins this arm, its value when the block is skipped
   */
  record Block(List<Arm> path, List<Step> body, Map<Node, Node> otherwise) implements Step {}
}
