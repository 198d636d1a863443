package org.pudiannao.graph;

import java.util.Arrays;

/** A constant table of 32-bit entries. */
public final class Table {
  private final String name;
  private final Type type;
  private final int[] entries;

  public Table(String name, Type type, int[] entries) {
    this.name = name;
    this.type = type;
    this.entries = entries.clone();
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  public int length() {
    return entries.length;
  }

  /** The power of two at which indices wrap, so that lanes outside a branch read harmlessly. */
  public int span() {
    return entries.length <= 1 ? 1 : Integer.highestOneBit(entries.length - 1) << 1;
  }

  public int wrap(int index) {
    return index & (span() - 1);
  }

  /** The entry at any index, once wrapped. Entries past the end are zero. */
  public int get(int index) {
    int wrapped = wrap(index);
    return wrapped < entries.length ? entries[wrapped] : 0;
  }

  /** The entries at indices 0 to {@code count - 1}. */
  public int[] first(int count) {
    int[] first = new int[count];
    Arrays.setAll(first, this::get);
    return first;
  }
}
