package org.pudiannao.lift;

/** A line of source code; 0 where the class file has no line numbers. */
public record Site(Class<?> owner, String file, int line) {
  @Override
  public String toString() {
    return line > 0 ? file + ":" + line : file;
  }
}
