package org.pudiannao.isa;

import java.util.Locale;

/** The configuration instructions. The control module takes them, so they need no slot. */
enum Directive {
  VERSION("N", "the format's version, which comes first; this is version " + Assembler.VERSION),
  INPUTS("N", "the number of inputs: 1, the default, or 2"),
  GRID("ROWS, COLUMNS", "the PEs that exchange values; 1, 1 by default"),
  TEMPS("N", "reserves the temporary vectors t0 to t(N-1) in OutputBuf"),
  FLOATS("NAME, VALUE, ...", "starts a table of floats in HotBuf, or adds to it"),
  INTS("NAME, VALUE, ...", "likewise, of ints"),
  WAIT("N", "lets N cycles pass before the next bundle; the only one that may follow a bundle");

  final String operands;
  final String description;

  Directive(String operands, String description) {
    this.operands = operands;
    this.description = description;
  }

  @Override
  public String toString() {
    return "." + name().toLowerCase(Locale.ROOT);
  }
}
