package org.pudiannao.lift;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Opens function objects, to tell which method a lambda stands for and what it has captured. */
public final class Closure {
  private static final Object[] NO_ARGUMENTS = {};

  /** A lambda's {@code writeReplace}, if its module lets us call it. */
  private static final ClassValue<Method[]> OPENERS =
      new ClassValue<>() {
        @Override
        protected Method[] computeValue(Class<?> type) {
          try {
            Method method = type.getDeclaredMethod("writeReplace");
            return method.trySetAccessible() ? new Method[] {method} : new Method[0];
          } catch (NoSuchMethodException e) {
            return new Method[0];
          }
        }
      };

  private Closure() {}

  /** A {@link SerializedLambda} for a serializable lambda, and any other object itself. */
  public static Object open(Object function) {
    if (!function.getClass().isHidden() || !(function instanceof Serializable)) return function;
    try {
      for (Method opener : OPENERS.get(function.getClass())) {
        return opener.invoke(function, NO_ARGUMENTS);
      }
      try (Interceptor stream = new Interceptor(function)) {
        stream.writeObject(function);
        return stream.seen;
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalArgumentException("cannot find the code of " + function, e);
    }
  }

  /** Serialization may open a lambda in any module, and shows it to us before writing it. */
  private static final class Interceptor extends ObjectOutputStream {
    private Object seen;

    Interceptor(Object function) throws IOException {
      super(OutputStream.nullOutputStream());
      seen = function;
      enableReplaceObject(true);
    }

    @Override
    protected @Nullable Object replaceObject(Object replacement) {
      seen = replacement;
      return null;
    }
  }
}
