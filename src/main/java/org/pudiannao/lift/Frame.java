package org.pudiannao.lift;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pudiannao.graph.Node;

/**
 * A method's local variables and operand stack in the lanes where every predicate of {@link #path}
 * holds. No lane is in two frames of one call.
 */
final class Frame {
  private final List<Node> path;
  private final List<Value> slots;

  Frame(List<Node> path, List<Value> slots) {
    this.path = path;
    this.slots = new ArrayList<>(slots);
  }

  static Frame entering(List<Node> path, List<Value> arguments, int locals) {
    Frame frame = new Frame(path, arguments);
    frame.slots.addAll(Collections.nCopies(locals - arguments.size(), Value.Unknown.VALUE));
    return frame;
  }

  List<Node> path() {
    return path;
  }

  /** The local variables, then the stack from its bottom. */
  List<Value> slots() {
    return slots;
  }

  /** The path with one more predicate. */
  List<Node> pathAnd(Node predicate) {
    List<Node> longer = new ArrayList<>(path);
    longer.add(predicate);
    return longer;
  }

  Frame where(Node predicate) {
    return new Frame(pathAnd(predicate), slots);
  }

  void push(Value value) {
    slots.add(value);
  }

  void push(Node node) {
    push(new Value.Lanes(node));
  }

  Value pop() {
    return slots.removeLast();
  }

  /** The top {@code count} entries, the deepest first. */
  List<Value> pop(int count) {
    List<Value> top = slots.subList(slots.size() - count, slots.size());
    List<Value> popped = List.copyOf(top);
    top.clear();
    return popped;
  }
}
