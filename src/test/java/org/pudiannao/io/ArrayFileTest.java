package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pudiannao.numeric.Format;

class ArrayFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "<f2, 00c1, -2.5",
    ">f4, c0200000, -2.5",
    "<f8, 9a9999999999b93f, 0.1",
    "|i1, ff, -1",
    "|u1, ff, 255",
    ">i2, fffe, -2",
    "<u2, feff, 65534",
    "<i4, feffffff, -2",
    "<u4, feffffff, 4294967294",
    ">i8, fffffffffffffffe, -2",
    "<u8, 0700000000000000, 7",
    "|b1, 01, 1"
  })
  void readsEveryTypeInEitherByteOrder(String type, String hex, double value) throws IOException {
    assertThat(read(npy(type, "False", "", hex))).containsExactly(value);
  }

  @Test
  void readsFortranOrderRowByRow() throws IOException {
    Path file = npy("|i1", "True", "2, 3, 2", "00060208040a01070309050b");
    assertThat(read(file)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "<c8; 1,; 0000000000000000; the type '<c8'",
        "<f4; 2,; 00000000; promises 8 bytes, and 4 follow",
        "<f4; -1,; 00000000; damaged",
        "<f4; 9999999999, 9999999999; 00000000; damaged",
        "<i8; 2,; 00000000000000000100000000002000; element 1 is an integer beyond"
      })
  void refusesWhatItCannotReadExactly(String type, String shape, String hex, String message)
      throws IOException {
    Path file = npy(type, "False", shape, hex);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(file))
        .withMessageContainingAll("a.npy", message);
  }

  @Test
  void narrowingIsCountedAndOverflowRefused() throws IOException {
    Path file = npy(">f8", "False", "3,", "3fb999999999999a7ff80000000000007fe0000000000000");
    try (ArrayReader reader = ArrayReader.npy(file)) {
      float[] two = new float[2];
      reader.read(two, Format.F32);
      assertThat(two[0]).isEqualTo(0.1f);
      List<String> notes = new ArrayList<>();
      reader.reportRounding(Format.F32, notes::add);
      assertThat(notes).containsExactly(file + ": 1 value(s) were rounded to f32");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> reader.read(two, Format.F32))
          .withMessageContaining("element 2 is too large for f32");
    }
  }

  /** Each lies just beside a tie, on which its nearest float falls. */
  @ParameterizedTest
  @CsvSource({
    "F16, 0x1.0020000001p0, 0x1.004p0",
    "F16, -0x1.005fffffffp0, -0x1.004p0",
    "F16, 0x1.ffdfffffffp15, 65504",
    "BF16, 0x1.0100000001p0, 0x1.02p0",
    "F16, -1e-300, -0.0"
  })
  void aDoubleIsRoundedOnce(Format format, double value, float nearest) throws IOException {
    String hex = HexFormat.of().toHexDigits(Double.doubleToRawLongBits(value));
    try (ArrayReader reader = ArrayReader.npy(npy(">f8", "False", "1,", hex))) {
      float[] one = new float[1];
      reader.read(one, format);
      assertThat(one).containsExactly(nearest);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 3, 70001", "37, 5, 499", "301, 250, 1"})
  void fortranOrderHoldsAcrossBuffers(int a, int b, int c) throws IOException {
    int[] stored = new int[a * b * c];
    for (int i = 0; i < stored.length; i++) stored[i / c / b + a * (i / c % b + b * (i % c))] = i;
    Path file = Files.createFile(folder.resolve("f.npy"));
    List<Long> shape = List.of((long) a, (long) b, (long) c);
    ArrayLayout layout = new ArrayLayout(NumberType.I4, ByteOrder.BIG_ENDIAN, true, shape);
    try (ArrayWriter writer = ArrayWriter.npy(file, layout)) {
      writer.write(MemorySegment.ofArray(stored));
    }
    assertThat(read(file)).isEqualTo(IntStream.range(0, stored.length).asDoubleStream().toArray());
  }

  @Test
  void writesWhatItReads() throws IOException {
    int[] values = IntStream.range(-100_000, 100_000).toArray();
    Path file = Files.createFile(folder.resolve("b.npy"));
    ArrayLayout layout = ArrayLayout.of(NumberType.I4, List.of(400L, 500L));
    try (ArrayWriter writer = ArrayWriter.npy(file, layout)) {
      writer.write(MemorySegment.ofArray(values));
    }
    assertThat(read(file)).isEqualTo(IntStream.of(values).asDoubleStream().toArray());
  }

  @Test
  void aDimensionMayExceedAnInt() throws IOException {
    ArrayLayout huge = ArrayLayout.of(NumberType.F4, List.of(2_500_000_000L));
    assertThat(NpyHeader.read(new ByteArrayInputStream(NpyHeader.of(huge).array())))
        .isEqualTo(huge);
  }

  private static double[] read(Path file) {
    try (ArrayReader reader = ArrayReader.npy(file)) {
      double[] values = new double[(int) reader.layout().count()];
      reader.read(values);
      return values;
    }
  }

  private Path npy(String type, String fortran, String shape, String hex) throws IOException {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n".formatted(type, fortran, shape);
    String data = new String(HexFormat.of().parseHex(hex), ISO_8859_1);
    String text = "\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + data;
    return Files.writeString(folder.resolve("a.npy"), text, ISO_8859_1);
  }
}
