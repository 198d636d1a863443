package org.pudiannao.chip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads assembly and configurations. */
final class TextFile {
  private static final int MOST_BYTES = 16 << 20;

  private TextFile() {}

  static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) throw new IOException("it is over 16 MB");
      String text = new String(bytes, UTF_8);
      if (text.indexOf('\0') >= 0)
        throw new IOException("it is not text in UTF-8; save it as that");
      return text.replace("\ufeff", "");
    } catch (IOException e) {
      String reason = Files.exists(file) ? e.getMessage() : "there is no such file";
      throw new IllegalArgumentException("cannot read " + file + ": " + reason, e);
    }
  }
}
