package org.pudiannao.isa;

import org.pudiannao.isa.Operand.Register;

/** Enables an instruction in the PEs where a predicate register is set, or, if negated, clear. */
public record Guard(Register predicate, boolean negated) {
  @Override
  public String toString() {
    return (negated ? "@!" : "@") + predicate;
  }
}
