package org.pudiannao.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Words a failure of the file system as bad input, with the file's name and the cause. */
public final class FileProblem {
  private FileProblem() {}

  public static IllegalArgumentException reading(Path file, IOException cause) {
    return new IllegalArgumentException("cannot read " + file + ": " + reason(file, cause), cause);
  }

  public static IllegalArgumentException writing(Path file, IOException cause) {
    return new IllegalArgumentException("cannot write " + file + ": " + reason(file, cause), cause);
  }

  private static String reason(Path file, IOException cause) {
    if (Files.isDirectory(file)) return "it is a folder; name a file";
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "there is no such file";
          case AccessDeniedException _ -> "permission denied";
          case FileSystemException failure -> failure.getReason();
          default -> cause.getMessage();
        };
    return Objects.requireNonNullElse(reason, cause.toString());
  }
}
