package org.pudiannao.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that appears whole or not at all. It is written as a draft beside its target, which it
 * replaces on {@link #commit}; closing without that, or Ctrl-C, removes the draft.
 */
public final class OutputFile implements AutoCloseable {
  private final Path name;
  private final Path target;
  private final Path draft;

  /** A pipe, a device or standard output must be written to, not replaced. */
  private final boolean stream;

  /** Fills the file at the given path. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Path draft) throws IOException;
  }

  private OutputFile(Path name) throws IOException {
    this.name = name;
    stream =
        name.toString().matches("/dev/(std(out|err)|fd/.*)")
            || (Files.exists(name) && !Files.isRegularFile(name));
    target = !stream && Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
    String draftName = ".pudiannao-%016x.part".formatted(ThreadLocalRandom.current().nextLong());
    draft = stream ? Files.createTempFile(null, draftName) : target.resolveSibling(draftName);
    draft.toFile().deleteOnExit();
    if (!stream) Files.createFile(draft);
  }

  /** Starts a draft of the file. */
  public static OutputFile open(Path file) {
    try {
      Path folder = file.toAbsolutePath().getParent();
      if (folder == null || Files.isDirectory(file)) throw new IOException("it is a folder");
      if (!Files.isDirectory(folder)) throw new IOException("there is no folder " + folder);
      if (Files.exists(file) && !Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      return new OutputFile(file);
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  /** Fails now if the file could not be written later, and leaves it untouched. */
  public static void check(Path file) {
    open(file).close();
  }

  public static void write(Path file, Content content) {
    try (OutputFile output = open(file)) {
      content.writeTo(output.draft);
      output.commit();
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    } catch (UncheckedIOException e) {
      throw FileProblem.writing(file, Objects.requireNonNull(e.getCause()));
    }
  }

  /** Writes the text in UTF-8. */
  public static void writeText(Path file, CharSequence text) {
    write(file, draft -> Files.writeString(draft, text));
  }

  /** Where to write: an empty file. */
  public Path draft() {
    return draft;
  }

  /** Puts the draft, which must be closed, in the target's place. */
  public void commit() {
    try {
      if (stream) {
        try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
          Files.copy(draft, out);
        }
        return;
      }
      var permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
      if (permissions != null && Files.exists(target)) {
        permissions.setPermissions(Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw FileProblem.writing(name, e);
    }
  }

  @Override
  public void close() {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException e) {
      throw FileProblem.writing(name, e);
    }
  }
}
