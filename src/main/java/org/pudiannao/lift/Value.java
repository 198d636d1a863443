package org.pudiannao.lift;

import org.pudiannao.graph.Node;
import org.pudiannao.graph.Type;

/** What a local variable or a stack entry holds while a method is being lifted. */
sealed interface Value {
  /** A float, or an int; booleans and narrower integers are ints, as in bytecode. */
  record Lanes(Node node) implements Value {}

  /** Two values being compared, as by {@code fcmpg}, which a jump turns into a predicate. */
  record Ordering(Node left, Node right, boolean nanIsGreater) implements Value {
    boolean ofFloats() {
      return left.type() == Type.FLOAT;
    }
  }

  /** A double that is only on its way to or from {@code Math}; narrowing it gives the node. */
  record Wide(Node narrowed, boolean exact) implements Value {}

  /** A constant double, as in {@code (float) Math.sqrt(2 / Math.PI)}. */
  record WideConstant(double value) implements Value {}

  /** An int on its way to {@code Math.clamp}, which takes a long. */
  record WideInt(Node narrowed) implements Value {}

  /** An array or another object, known while lifting. There is one for each way to reach it. */
  final class Known implements Value {
    final String name;
    final Object content;
    final Read read;

    /** Whether it is an array that nothing writes to. */
    boolean trusted;

    Known(String name, Object content, Read read) {
      this.name = name;
      this.content = content;
      this.read = read;
    }
  }

  /** A variable not yet set, or set to things that no select can choose between. */
  enum Unknown implements Value {
    VALUE
  }

  default boolean isWide() {
    return this instanceof Wide || this instanceof WideConstant || this instanceof WideInt;
  }

  default Node node() {
    throw isWide()
        ? Refusal.doubleArithmetic()
        : new Refusal("this value is not a float, an int or a boolean");
  }

  default Known known() {
    if (this instanceof Known known) return known;
    throw new Refusal(
        "which table or object this is depends on the input; use each in its own branch");
  }
}
