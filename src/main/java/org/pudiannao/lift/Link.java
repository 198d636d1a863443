package org.pudiannao.lift;

import java.lang.invoke.CallSite;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** A reference to a method over floats, to be made as the JVM makes {@code Owner::name}. */
public record Link(MethodHandles.Lookup owner, String name, Class<?> functionType, int arity) {
  /** The type of a function of that many floats. */
  public static MethodType typeOf(int arity) {
    MethodType unary = MethodType.methodType(float.class, float.class);
    return arity == 1 ? unary : unary.appendParameterTypes(float.class);
  }

  /** The function object for a method of {@code receiver}, or for a static one. */
  public Object make(@Nullable Object receiver) {
    Class<?> type = owner.lookupClass();
    MethodType floats = typeOf(arity);
    try {
      if (receiver == null) {
        MethodHandle method = owner.findStatic(type, name, floats);
        return factory(method, MethodType.methodType(functionType)).getTarget().invoke();
      }
      MethodHandle method = owner.findVirtual(type, name, floats);
      return factory(method, MethodType.methodType(functionType, type))
          .getTarget()
          .invoke(receiver);
    } catch (Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalArgumentException("cannot refer to " + type.getName() + "." + name, e);
    }
  }

  private CallSite factory(MethodHandle method, MethodType captures) throws Exception {
    MethodType floats = typeOf(arity);
    int flags = LambdaMetafactory.FLAG_SERIALIZABLE;
    return LambdaMetafactory.altMetafactory(
        owner, "applyAsFloat", captures, floats, method, floats, flags);
  }
}
