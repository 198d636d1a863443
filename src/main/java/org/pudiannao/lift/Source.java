package org.pudiannao.lift;

import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One step on the way from a function object to a value that it reads. */
sealed interface Source {
  @Nullable Object fetch(Object holder);

  /** Whether the same holder may give another value later. */
  default boolean canChange() {
    return false;
  }

  /** The content of a static final field. */
  record Fixed(Object value) implements Source {
    @Override
    public Object fetch(Object holder) {
      return value;
    }
  }

  /** What {@link Closure#open} makes of a lambda. */
  record Opened() implements Source {
    @Override
    public Object fetch(Object holder) {
      return Closure.open(holder);
    }
  }

  /** A {@link Keeper}'s function. */
  record Kept() implements Source {
    @Override
    public Object fetch(Object holder) {
      return ((Keeper) holder).function();
    }
  }

  record Captured(int index) implements Source {
    @Override
    public @Nullable Object fetch(Object holder) {
      return ((SerializedLambda) holder).getCapturedArg(index);
    }
  }

  /** Even a final field changes, if it is first read before its initialiser has run. */
  record InField(Field field) implements Source {
    @Override
    public @Nullable Object fetch(Object holder) {
      try {
        return field.get(holder);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public boolean canChange() {
      return true;
    }
  }

  record Element(int index) implements Source {
    @Override
    public @Nullable Object fetch(Object holder) {
      return Array.get(holder, index);
    }

    @Override
    public boolean canChange() {
      return true;
    }
  }

  /** The bytes of a class that may be redefined. */
  record ClassFileOf(Class<?> type) implements Source {
    @Override
    public Object fetch(Object holder) {
      return ClassFiles.bytes(type);
    }
  }
}
