package org.pudiannao.jit;

import java.lang.classfile.TypeKind;
import java.util.HashMap;
import java.util.Map;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;

/** The emitted method's local variables: a vector or a mask for each node. */
final class Locals {
  private final VectorCalls vectors;
  private final Map<Node, Integer> slots = new HashMap<>();

  Locals(VectorCalls vectors) {
    this.vectors = vectors;
  }

  /** The lane type of a predicate's mask: that of its first comparison. */
  static Type flavour(Node predicate) {
    Node first = predicate;
    while (first.isLogic()) first = first.operand(0);
    return first.is(Op.ILT) || first.is(Op.IEQ) ? Type.INT : Type.FLOAT;
  }

  void load(Node node) {
    vectors.code().aload(slot(node));
  }

  /** Loads a predicate as a mask for lanes of the given type. */
  void loadMask(Node predicate, Type lanes) {
    load(predicate);
    vectors.castMask(flavour(predicate), lanes);
  }

  void store(Node node) {
    vectors.code().astore(slot(node));
  }

  private int slot(Node node) {
    return slots.computeIfAbsent(node, _ -> vectors.code().allocateLocal(TypeKind.REFERENCE));
  }
}
