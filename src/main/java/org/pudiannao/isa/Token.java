package org.pudiannao.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, comma or bar of assembly, which can point at itself.
 *
 * @param offset its start in {@code line}
 */
public record Token(String text, String file, int lineNumber, String line, int offset) {
  private static final Pattern TOKEN = Pattern.compile("(#|;|//)|[,|]|(?:[^\\h\\s,|#;/]|/(?!/))++");
  private static final int CONTEXT = 100;

  /** The tokens of a line, up to its comment. */
  public static List<Token> of(String file, int lineNumber, String line) {
    List<Token> tokens = new ArrayList<>();
    Matcher matcher = TOKEN.matcher(line);
    while (matcher.find() && matcher.group(1) == null) {
      tokens.add(new Token(matcher.group(), file, lineNumber, line, matcher.start()));
    }
    return tokens;
  }

  /** Letter case means nothing. */
  public String word() {
    return text.toLowerCase(Locale.ROOT);
  }

  /** The place just after it, where something is missing. */
  public Token end() {
    return new Token("", file, lineNumber, line, offset + text.length());
  }

  public String quoted() {
    return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
  }

  public IllegalArgumentException error(String message) {
    int from = Math.max(0, offset - CONTEXT);
    String shown = line.substring(from, Math.min(line.length(), offset + CONTEXT));
    String indent = line.substring(from, offset).replaceAll("[^\t]", " ");
    String report =
        file
            + ":"
            + lineNumber
            + ":"
            + (offset + 1)
            + ": "
            + message
            + "\n"
            + shown
            + "\n"
            + indent;
    return new IllegalArgumentException(report.replaceAll("[\\p{Cc}&&[^\t\n]]", "?") + "^");
  }
}
