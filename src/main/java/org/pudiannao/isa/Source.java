package org.pudiannao.isa;

import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a program's instructions were written, if anywhere, so that errors can point there. */
public final class Source {
  private record Place(Token mnemonic, Map<Operand, Token> operands) {}

  private final IdentityHashMap<Instruction, Place> places = new IdentityHashMap<>();

  void add(Instruction instruction, Token mnemonic, Map<Operand, Token> operands) {
    places.put(instruction, new Place(mnemonic, operands));
  }

  /** Whether the program comes from assembly, rather than from the compiler. */
  public boolean isText() {
    return !places.isEmpty();
  }

  /** Points at the operand if there is one, and else at the instruction. */
  public IllegalArgumentException error(
      Instruction instruction, @Nullable Operand operand, String message) {
    Place place = places.get(instruction);
    if (place == null) return new IllegalArgumentException(message);
    Token token = operand == null ? null : place.operands().get(operand);
    return (token == null ? place.mnemonic() : token).error(message);
  }
}
