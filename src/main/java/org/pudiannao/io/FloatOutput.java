package org.pudiannao.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pudiannao.numeric.Format;

/** Streams floats into a {@link FloatFile} of any kind, which appears only once it is complete. */
public final class FloatOutput implements AutoCloseable {
  private interface Sink extends Closeable {
    void write(float[] values, int count) throws IOException;
  }

  private final Path file;
  private final OutputFile output;
  private final Sink sink;

  /** The layout's type is f4, or f2 if the floats are all half-precision values. */
  public FloatOutput(Path file, ArrayLayout layout) {
    FloatFile kind = FloatFile.of(file);
    NumberType type = FloatFile.rawType(file, layout.type());
    if (type.bytes() < layout.type().bytes()) {
      throw new IllegalArgumentException(file + " would round f32 results; add --type f16");
    }
    this.file = file;
    this.output = OutputFile.open(file);
    try {
      Path draft = output.draft();
      this.sink =
          switch (kind) {
            case NPY -> binary(ArrayWriter.npy(draft, layout), type);
            case RAW -> binary(ArrayWriter.raw(draft, ArrayLayout.of(type, layout.shape())), type);
            case CSV ->
                text(
                    Files.newBufferedWriter(draft),
                    layout.shape().size() > 1 ? layout.shape().getLast() : 1,
                    FloatFile.extension(file).equals("tsv") ? '\t' : ',');
          };
    } catch (IOException e) {
      output.close();
      throw FileProblem.writing(file, e);
    }
  }

  /** Appends the first {@code count}. */
  public void write(float[] values, int count) {
    try {
      sink.write(values, count);
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  public void commit() {
    closeSink();
    output.commit();
  }

  @Override
  public void close() {
    try (output) {
      closeSink();
    }
  }

  private void closeSink() {
    try {
      sink.close();
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  private static Sink binary(ArrayWriter writer, NumberType type) {
    return new Sink() {
      private short[] halves = {};

      @Override
      public void write(float[] values, int count) throws IOException {
        MemorySegment numbers = MemorySegment.ofArray(values);
        if (type == NumberType.F2) {
          if (halves.length < count) halves = new short[count];
          Format.F16.narrow(values, 0, halves, 0, count);
          numbers = MemorySegment.ofArray(halves);
        }
        writer.write(numbers.asSlice(0, (long) count * type.bytes()));
      }

      @Override
      public void close() throws IOException {
        writer.close();
      }
    };
  }

  /** Each number has the fewest digits that read back as the same float. */
  private static Sink text(Writer writer, long columns, char separator) {
    return new Sink() {
      private long written;

      @Override
      public void write(float[] values, int count) throws IOException {
        for (int i = 0; i < count; i++) {
          writer
              .append(Float.toString(values[i]))
              .append(++written % columns == 0 ? '\n' : separator);
        }
      }

      @Override
      public void close() throws IOException {
        writer.close();
      }
    };
  }
}
