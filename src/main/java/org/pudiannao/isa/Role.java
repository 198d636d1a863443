package org.pudiannao.isa;

import java.util.Arrays;
import java.util.List;
import org.pudiannao.graph.Type;

/** What an instruction takes or gives in one position, with its letter in a signature. */
public enum Role {
  FLOAT('f', "a float"),
  INT('i', "an int"),
  WORD('w', "a float or an int"),
  PREDICATE('p', "a predicate"),
  INPUT('x', "in0 or in1"),
  TABLE('t', "a table's name"),
  HOPS('n', "a number of hops"),
  /** The target is OutputBuf, and is not written out. */
  OUTPUT('o', "out"),
  NONE('-', "nothing");

  final char letter;
  final String description;

  Role(char letter, String description) {
    this.letter = letter;
    this.description = description;
  }

  static List<Role> of(String signature) {
    return signature
        .chars()
        .mapToObj(c -> Arrays.stream(values()).filter(r -> r.letter == c).findAny().orElseThrow())
        .toList();
  }

  static Role of(Type type) {
    return valueOf(type.name());
  }

  /** Whether assembly spells out a target in this role. */
  boolean isWritten() {
    return this != OUTPUT && this != NONE;
  }
}
