package org.pudiannao.mlu;

import java.util.List;
import org.pudiannao.isa.Literals;
import org.pudiannao.isa.Token;

/** Reads through one line of assembly. Commas mean no more than blanks. */
final class Words {
  private final List<Token> tokens;
  private final Token end;
  private int next;

  Words(List<Token> line) {
    tokens = line.stream().filter(token -> !token.text().equals(",")).toList();
    end = line.getLast().end();
  }

  boolean atEnd() {
    return next >= tokens.size();
  }

  Token peek() {
    return atEnd() ? end : tokens.get(next);
  }

  Token take() {
    Token token = peek();
    next++;
    return token;
  }

  /** Moves past the words if they all come next. */
  boolean accept(String... words) {
    int start = next;
    for (String word : words) {
      if (take().word().equals(word)) continue;
      next = start;
      return false;
    }
    return true;
  }

  void expect(String word) {
    if (!accept(word)) throw expected("'" + word + "'");
  }

  void expectEnd() {
    if (!atEnd()) throw expected("the end of the line");
  }

  int whole(int least, int most) {
    return Literals.whole(take(), least, most);
  }

  float finite() {
    Token token = take();
    float value = Literals.fractional(token);
    if (!Float.isFinite(value)) throw token.error("expected a finite number");
    return value;
  }

  IllegalArgumentException expected(String what) {
    return peek().error("expected " + what + (atEnd() ? "" : ", not " + peek().quoted()));
  }
}
