package org.pudiannao.kernel;

import java.io.Serializable;

/** A function of two floats. It is serializable only because that lets us find a lambda's code. */
@FunctionalInterface
public interface FloatBinaryOperator extends Serializable {
  float applyAsFloat(float x, float y);
}
