package org.pudiannao.lift;

import java.lang.reflect.Array;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value from outside a function, and what its graph takes for granted about that value. */
final class Read {
  static final int NONE = -1;

  /** What {@link #source} is applied to; null for the opened function itself. */
  final @Nullable Read holder;

  final Source source;

  /** Its place among the values that {@link Reads} fetches, once the graph depends on it. */
  int slot = NONE;

  int parameter = NONE;

  /** A boxed primitive, or a copy of an array. */
  @Nullable Object content;

  @Nullable Class<?> exactClass;
  int length = NONE;

  Read(@Nullable Read holder, Source source) {
    this.holder = holder;
    this.source = source;
  }

  boolean accepts(Object value) {
    return (exactClass == null || value.getClass() == exactClass)
        && (length == NONE || Array.getLength(value) == length)
        && (content == null || Objects.deepEquals(value, content));
  }

  /** The array entries that {@link #accepts} compares. */
  int entries() {
    return content != null && content.getClass().isArray() ? Array.getLength(content) : 0;
  }

  static int bits(Object boxed) {
    if (boxed instanceof Float value) return Float.floatToRawIntBits(value);
    if (boxed instanceof Boolean value) return value ? 1 : 0;
    return boxed instanceof Character value ? value : ((Number) boxed).intValue();
  }
}
