package org.pudiannao.graph;

/** What a lane holds. A value travels as 32 bits; a predicate is 0 or 1. */
public enum Type {
  FLOAT,
  INT,
  PREDICATE
}
