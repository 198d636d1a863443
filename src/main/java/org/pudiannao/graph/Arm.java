package org.pudiannao.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lanes of a parent arm in which a condition holds, or fails. The root is every lane. */
public final class Arm {
  private final @Nullable Arm parent;
  private final @Nullable Node condition;
  private final boolean holds;
  private final int depth;
  private final List<Arm> children = new ArrayList<>();

  Arm() {
    this(null, null, true);
  }

  private Arm(@Nullable Arm parent, @Nullable Node condition, boolean holds) {
    this.parent = parent;
    this.condition = condition;
    this.holds = holds;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  public boolean isRoot() {
    return parent == null;
  }

  public Arm parent() {
    return Objects.requireNonNull(parent);
  }

  public Node condition() {
    return Objects.requireNonNull(condition);
  }

  /** Whether these are the lanes where the condition holds, rather than those where it fails. */
  public boolean holds() {
    return holds;
  }

  public List<Arm> children() {
    return List.copyOf(children);
  }

  /** Whether {@code other} is this arm or lies inside it. */
  public boolean contains(Arm other) {
    return enclosing(other) == this;
  }

  /** The arms from just inside {@code outer} down to this one. */
  public List<Arm> pathFrom(Arm outer) {
    List<Arm> path = new ArrayList<>();
    for (Arm arm = this; arm != outer; arm = arm.parent()) {
      path.add(arm);
    }
    return path.reversed();
  }

  int depth() {
    return depth;
  }

  Arm child(Node test, boolean outcome) {
    for (Arm child : children) {
      if (child.condition == test && child.holds == outcome) return child;
    }
    children.add(new Arm(this, test, outcome));
    return children.getLast();
  }

  /** The innermost arm that contains both. */
  Arm enclosing(Arm other) {
    Arm a = this;
    Arm b = other;
    while (a != b) {
      if (a.depth >= b.depth) a = a.parent();
      else b = b.parent();
    }
    return a;
  }
}
