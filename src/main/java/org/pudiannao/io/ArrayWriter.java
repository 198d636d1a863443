package org.pudiannao.io;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Streams numbers into an existing file, such as an {@link OutputFile}'s draft. */
public final class ArrayWriter implements Closeable {
  private static final int BUFFER_BYTES = 1 << 18;

  private final FileChannel channel;
  private final ByteBuffer buffer;
  private final ValueLayout inMemory;
  private final ValueLayout inFile;

  private ArrayWriter(Path file, ArrayLayout layout) throws IOException {
    channel = FileChannel.open(file, StandardOpenOption.WRITE);
    buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
    inMemory = layout.type().bits();
    inFile = inMemory.withOrder(layout.order());
  }

  public static ArrayWriter npy(Path file, ArrayLayout layout) throws IOException {
    ArrayWriter writer = raw(file, layout);
    writer.buffer.put(NpyHeader.of(layout));
    return writer;
  }

  /** With no header. */
  public static ArrayWriter raw(Path file, ArrayLayout layout) throws IOException {
    return new ArrayWriter(file, layout);
  }

  /** Appends numbers of the layout's type, as in {@code MemorySegment.ofArray(ints)}. */
  public void write(MemorySegment numbers) throws IOException {
    for (long at = 0; at < numbers.byteSize(); ) {
      if (!buffer.hasRemaining()) flush();
      int bytes = (int) Math.min(buffer.remaining(), numbers.byteSize() - at);
      MemorySegment room = MemorySegment.ofBuffer(buffer);
      MemorySegment.copy(numbers, inMemory, at, room, inFile, 0, bytes / inFile.byteSize());
      buffer.position(buffer.position() + bytes);
      at += bytes;
    }
  }

  private void flush() throws IOException {
    buffer.flip();
    while (buffer.hasRemaining()) channel.write(buffer);
    buffer.clear();
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      if (channel.isOpen()) flush();
    }
  }
}
