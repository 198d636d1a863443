package org.pudiannao.kernel;

import java.io.Serializable;

/** A function of one float. It is serializable only because that lets us find a lambda's code. */
@FunctionalInterface
public interface FloatUnaryOperator extends Serializable {
  float applyAsFloat(float x);
}
