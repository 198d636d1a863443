package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The start of a {@code .npy} file, in versions 1 to 3. Dimensions may exceed 2³¹. */
final class NpyHeader {
  private static final String MAGIC = "\u0093NUMPY";
  private static final int LONGEST = 1 << 16;
  private static final int ALIGNMENT = 64;

  private NpyHeader() {}

  /** Reads up to the first number. */
  static ArrayLayout read(InputStream in) throws IOException {
    if (!new String(in.readNBytes(MAGIC.length()), ISO_8859_1).equals(MAGIC)) {
      throw new IOException("it does not start as a .npy file does; write it with numpy.save");
    }
    int version = in.read();
    if (version < 1 || version > 3 || in.read() != 0) throw damaged();
    byte[] length = Arrays.copyOf(in.readNBytes(version == 1 ? 2 : 4), 4);
    int bytes = ByteBuffer.wrap(length).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (bytes < 0 || bytes > LONGEST) throw damaged();
    String header = new String(in.readNBytes(bytes), ISO_8859_1).replace('"', '\'');
    String type = field(header, "descr", "('[^']*'|\\[)").replace("'", "");
    if (!type.matches("[<>|=]?(f[248]|[iu][1248]|b1)")) {
      throw new IOException(
          "it holds "
              + (type.equals("[") ? "records" : "the type '" + type + "'")
              + "; save floats or integers, as with astype('float32')");
    }
    List<Long> shape = shape(field(header, "shape", "\\(([^)]*)\\)"));
    return new ArrayLayout(
        NumberType.valueOf(type.substring(type.length() - 2).toUpperCase(Locale.ROOT)),
        type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
        field(header, "fortran_order", "(True|False)").equals("True") && shape.size() > 1,
        shape);
  }

  static ByteBuffer of(ArrayLayout layout) {
    String header =
        "{'descr': '%s%s', 'fortran_order': %s, 'shape': (%s%s), }"
            .formatted(
                layout.order() == ByteOrder.BIG_ENDIAN ? ">" : "<",
                layout.type(),
                layout.fortranOrder() ? "True" : "False",
                layout.shape().stream().map(String::valueOf).collect(joining(", ")),
                layout.shape().size() == 1 ? "," : "");
    int before = MAGIC.length() + 4;
    header += " ".repeat(Math.floorMod(-(before + header.length() + 1), ALIGNMENT)) + "\n";
    return ByteBuffer.allocate(before + header.length())
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((MAGIC + "\1\0").getBytes(ISO_8859_1))
        .putShort((short) header.length())
        .put(header.getBytes(ISO_8859_1))
        .flip();
  }

  private static List<Long> shape(String tuple) throws IOException {
    if (tuple.isBlank()) return List.of();
    List<String> sizes = Arrays.stream(tuple.strip().split(",")).map(String::strip).toList();
    if (!sizes.stream().allMatch(size -> size.matches("[0-9]{1,18}L?"))) throw damaged();
    List<Long> shape = sizes.stream().map(size -> Long.valueOf(size.replace("L", ""))).toList();
    double room =
        shape.stream().mapToDouble(n -> Math.max(1.0, (double) n)).reduce(1, (a, b) -> a * b);
    if (room > 1e18) throw damaged();
    return shape;
  }

  private static String field(String header, String key, String value) throws IOException {
    Matcher matcher = Pattern.compile("'" + key + "'\\s*:\\s*" + value).matcher(header);
    if (!matcher.find()) throw damaged();
    return matcher.group(1);
  }

  private static IOException damaged() {
    return new IOException("its .npy header is damaged");
  }
}
