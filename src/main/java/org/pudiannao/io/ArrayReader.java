package org.pudiannao.io;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pudiannao.numeric.Format;

/**
 * Streams the numbers of a binary file, last index fastest whatever their order in it. A file of
 * the wrong length is refused on opening. Every failure is an {@link IllegalArgumentException} that
 * names the file.
 */
public final class ArrayReader implements Closeable {
  private static final int BUFFER_BYTES = 1 << 18;

  private final Path file;
  private final FileChannel channel;
  private final ArrayLayout layout;
  private final ByteBuffer buffer;
  private boolean transposing;
  private @Nullable Transposer transposer;
  private short[] halves = {};
  private long next;
  private long rounded;

  /** Finds the layout, and leaves the channel at the first number. */
  private interface Opening {
    ArrayLayout layout(FileChannel channel) throws IOException;
  }

  /** Moves the next {@code count} numbers from the buffer to an array, at {@code at}. */
  private interface Decoding {
    void decode(int at, int count);
  }

  ArrayReader(Path file, FileChannel channel, ArrayLayout layout) {
    this.file = file;
    this.channel = channel;
    this.layout = layout;
    this.buffer = ByteBuffer.allocateDirect(BUFFER_BYTES).order(layout.order());
    this.transposing = layout.fortranOrder();
  }

  public static ArrayReader npy(Path file) {
    return open(file, channel -> NpyHeader.read(Channels.newInputStream(channel)));
  }

  /** Little-endian numbers, with no header. */
  public static ArrayReader raw(Path file, NumberType type) {
    return open(
        file,
        channel -> {
          if (channel.size() % type.bytes() != 0) {
            throw new IOException(
                channel.size() + " bytes are no whole number of " + type.bytes() + "-byte floats");
          }
          return ArrayLayout.of(type, List.of(channel.size() / type.bytes()));
        });
  }

  private static ArrayReader open(Path file, Opening opening) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new IOException("it is a pipe or a device; save it as a file");
      }
      FileChannel channel = FileChannel.open(file);
      try {
        ArrayLayout layout = opening.layout(channel);
        long expected = layout.count() * layout.type().bytes();
        long found = channel.size() - channel.position();
        if (found != expected) {
          throw new IOException(
              "its header promises " + expected + " bytes, and " + found + " follow");
        }
        return new ArrayReader(file, channel, layout);
      } catch (IOException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw FileProblem.reading(file, e);
    }
  }

  public Path file() {
    return file;
  }

  public ArrayLayout layout() {
    return layout;
  }

  /** Reads in the file's own order instead, which is quicker. Call it before reading. */
  public void keepOrder() {
    transposing = false;
  }

  /** Fills the array with exact values, or as much as the file has left; gives their number. */
  public int read(double[] into) {
    return read(
        into.length,
        (at, count) -> {
          for (int i = at; i < at + count; i++) into[i] = layout.type().get(buffer);
        });
  }

  /**
   * Likewise with the format's nearest values. One too large is refused; see {@link
   * #reportRounding}.
   */
  public int read(float[] into, Format format) {
    NumberType type = layout.type();
    return read(
        into.length,
        (at, count) -> {
          if (type == NumberType.F4 && format == Format.F32) {
            buffer.asFloatBuffer().get(into, at, count);
          } else if (type == NumberType.F2 && format != Format.BF16) {
            if (halves.length < count) halves = new short[count];
            buffer.asShortBuffer().get(halves, 0, count);
            Format.F16.widen(halves, 0, into, at, count);
          } else {
            for (int i = at; i < at + count; i++) into[i] = nearest(type.get(buffer), format);
          }
        });
  }

  /** Likewise with the numbers as they are, in the machine's byte order. */
  int read(MemorySegment into) {
    ValueLayout bits = layout.type().bits();
    return read(
        Math.toIntExact(into.byteSize() / bits.byteSize()),
        (at, count) ->
            MemorySegment.copy(
                MemorySegment.ofBuffer(buffer),
                bits.withOrder(layout.order()),
                0,
                into,
                bits,
                at * bits.byteSize(),
                count));
  }

  /** Tells the user how many of the numbers so far were changed by reading them, if any. */
  public void reportRounding(Format format, Consumer<String> notes) {
    if (rounded > 0) notes.accept(file + ": " + rounded + " value(s) were rounded to " + format);
  }

  private float nearest(double value, Format format) {
    float nearest = (float) value;
    if (format != Format.F32) nearest = format.widen(format.narrow(roundToOdd(value)));
    if (Math.abs(nearest - value) > 0) {
      if (Float.isInfinite(nearest)) {
        throw new ArithmeticException("is too large for " + format + ": " + value);
      }
      rounded++;
    }
    return nearest;
  }

  /** A float that rounds to 16 bits as the double itself would; the nearest may fall on a tie. */
  private static float roundToOdd(double value) {
    float nearest = (float) value;
    double excess = Math.abs(nearest) - Math.abs(value);
    if (!(Math.abs(excess) > 0)) return nearest;
    int towardZero = Float.floatToRawIntBits(nearest) - (excess > 0 ? 1 : 0);
    return Float.intBitsToFloat(towardZero | 1);
  }

  private int read(int most, Decoding decoding) {
    int total = (int) Math.min(most, layout.count() - next);
    int size = layout.type().bytes();
    try {
      for (int at = 0; at < total; ) {
        int count = Math.min(total - at, BUFFER_BYTES / size);
        fill(count * size);
        decoding.decode(at, count);
        at += count;
        next += count;
      }
      return total;
    } catch (IOException e) {
      throw FileProblem.reading(file, e);
    } catch (ArithmeticException e) {
      long element = next + buffer.position() / size - 1;
      throw new IllegalArgumentException(file + ": element " + element + " " + e.getMessage(), e);
    }
  }

  private void fill(int bytes) throws IOException {
    buffer.clear().limit(bytes);
    if (transposing) gather();
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) < 0) throw new IOException("it shrank while being read");
    }
    buffer.flip();
  }

  private void gather() throws IOException {
    if (transposer == null) {
      long bytes = layout.count() * layout.type().bytes();
      MemorySegment mapped =
          channel.map(FileChannel.MapMode.READ_ONLY, channel.position(), bytes, Arena.ofAuto());
      transposer = new Transposer(mapped, layout);
    }
    transposer.gather(next, MemorySegment.ofBuffer(buffer));
    buffer.position(buffer.limit());
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw FileProblem.reading(file, e);
    }
  }
}
