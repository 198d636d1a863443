package org.pudiannao.jmh;

import org.pudiannao.accuracy.BuiltIn;

/** The one function that a fork serves: the JVM needs a peer's method or operator as a constant. */
final class Choice {
  private static BuiltIn function;

  private Choice() {}

  static void make(BuiltIn chosen) {
    if (function != null && function != chosen) throw new IllegalStateException("run with forks");
    function = chosen;
  }

  static BuiltIn function() {
    return function;
  }
}
