package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Conv;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.DesignPoint;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Memory;
import org.pudiannao.systolic.Network;
import org.pudiannao.systolic.Schedule;
import org.pudiannao.systolic.Window;

/**
 * A sweep's CSV file, which grows a row a design and is its own checkpoint. Each row carries its
 * whole design and a digest of the workload, so that a later run can tell what is already done.
 */
public final class SweepFile implements AutoCloseable {
  /** Raise it when the model's figures change, so that old rows are not mixed with new ones. */
  private static final int MODEL_VERSION = 1;

  private static final String UNLIMITED = "unlimited";
  private static final byte[] HEADER =
      ("rows,columns,dataflow,schedule,type,ifmapSram,filterSram,accumulator,bandwidth,"
              + "cycles,stallCycles,utilisation,dramBytes,workload\n")
          .getBytes(UTF_8);
  private static final int LONGEST_ROW = 1024;

  private final Path file;
  private final String workload;
  private final FileChannel channel;

  public SweepFile(Path file, Network network) {
    this.file = file;
    workload = digest(network);
    OutputFile.check(file);
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new IOException(
            "a sweep resumes from its file, so that cannot be a pipe or a device");
      }
      channel = FileChannel.open(file, CREATE, READ, WRITE);
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  /**
   * Hands over the rows that are there, drops one that a kill cut short, and gives the designs that
   * are done. A file of anything else is refused. Call it once, before {@link #append}.
   */
  public BitSet resume(DesignSpace space, Consumer<DesignPoint> found) {
    BitSet done = new BitSet();
    try {
      if (channel.tryLock() == null) throw new IOException("another sweep is writing to it");
      byte[] start = read(0, HEADER.length);
      if (!Arrays.equals(start, Arrays.copyOf(HEADER, start.length))) {
        throw new IOException("it exists, and is not a sweep's file; remove it or name another");
      }
      if (start.length < HEADER.length) channel.write(ByteBuffer.wrap(HEADER), 0);
      dropTornRow();
      CsvInput.forEach(
          file,
          Channels.newInputStream(channel.position(0)),
          _ -> false,
          row -> {
            if (row.line() > 1) found.accept(claim(row, space, done));
          });
      channel.position(channel.size());
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
    return done;
  }

  /** The rows of some points. Any thread may call it. */
  public String format(List<DesignPoint> points) {
    StringWriter text = new StringWriter();
    CsvOutput csv = new CsvOutput(text);
    points.forEach(point -> csv.row(cells(point)));
    return text.toString();
  }

  /** If the disk fills, the file is left with whole rows only. */
  public void append(String rows) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(rows.getBytes(UTF_8));
      try {
        while (bytes.hasRemaining()) channel.write(bytes);
      } finally {
        if (bytes.hasRemaining()) dropTornRow();
      }
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw FileProblem.writing(file, e);
    }
  }

  private List<Object> cells(DesignPoint point) {
    Accelerator design = point.design();
    Memory memory = design.memory();
    return List.of(
        design.rows(),
        design.columns(),
        design.dataflow().toString(),
        design.schedule().toString(),
        design.type().toString(),
        memory.ifmapBytes(),
        memory.filterBytes(),
        memory.accumulatorBytes(),
        Double.isInfinite(memory.bandwidth()) ? UNLIMITED : memory.bandwidth(),
        point.cycles(),
        point.stallCycles(),
        point.utilisation(),
        point.dramBytes(),
        workload);
  }

  private DesignPoint claim(CsvRow row, DesignSpace space, BitSet done) {
    DesignPoint point = parse(row);
    int index = space.indexOf(point.design());
    String fault =
        !row.cells().getLast().equals(workload)
            ? "is for another workload"
            : index < 0
                ? "has a design outside this sweep"
                : done.get(index) ? "is there twice" : "";
    if (!fault.isEmpty())
      throw row.error("this row " + fault + "; remove the file or name another");
    done.set(index);
    return point;
  }

  private static DesignPoint parse(CsvRow row) {
    try {
      double bandwidth =
          row.cell(8).equals(UNLIMITED)
              ? Double.POSITIVE_INFINITY
              : Double.parseDouble(row.cell(8));
      Accelerator design =
          new Accelerator(
              Integer.parseInt(row.cell(0)),
              Integer.parseInt(row.cell(1)),
              Dataflow.valueOf(row.cell(2).toUpperCase(Locale.ROOT)),
              Schedule.valueOf(row.cell(3).toUpperCase(Locale.ROOT)),
              DataType.valueOf(row.cell(4).toUpperCase(Locale.ROOT)),
              new Memory(whole(row, 5), whole(row, 6), whole(row, 7), bandwidth));
      return new DesignPoint(
          design, whole(row, 9), whole(row, 10), Double.parseDouble(row.cell(11)), whole(row, 12));
    } catch (IllegalArgumentException e) {
      throw row.error("this row is damaged; delete the line, and it will be made again");
    }
  }

  private static long whole(CsvRow row, int column) {
    return Long.parseLong(row.cell(column));
  }

  private void dropTornRow() throws IOException {
    long from = Math.max(0, channel.size() - LONGEST_ROW);
    byte[] tail = read(from, LONGEST_ROW);
    int end = tail.length;
    while (end > 0 && tail[end - 1] != '\n') end--;
    if (end == 0) throw new IOException("it does not end as a sweep's file does");
    channel.truncate(from + end);
  }

  private byte[] read(long from, int most) throws IOException {
    return Channels.newInputStream(channel.position(from)).readNBytes(most);
  }

  /** Of the layers' sizes, but not their names. */
  private static String digest(Network network) {
    CRC32 crc = new CRC32();
    for (Layer layer : network.layers()) {
      List<Window> windows =
          layer instanceof Conv conv ? List.of(conv.height(), conv.width()) : List.of();
      String sizes =
          Arrays.toString(layer.ifmapShape()) + Arrays.toString(layer.filterShape()) + windows;
      crc.update(sizes.getBytes(UTF_8));
    }
    return "v" + MODEL_VERSION + "-" + HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
