package org.pudiannao.cli;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.ElementType;
import org.pudiannao.io.ArrayLayout;
import org.pudiannao.io.ArrayReader;
import org.pudiannao.io.FloatFile;
import org.pudiannao.io.NumberType;

/** Inputs from a file for each argument, or from one file whose two columns are x and y. */
final class FileWorkload implements Workload {
  private final List<ArrayReader> readers = new ArrayList<>();
  private final boolean pairs;
  private final ElementType type;
  private final ArrayLayout layout;
  private float[] part = {};
  private long done;
  private long roundedToHalf;

  /**
   * Opens the files, and checks that they match.
   *
   * @param asked the type, unless the files are to decide
   * @param anyOrder whether the elements may come in the files' order, if that is Fortran's
   */
  FileWorkload(List<Path> files, int inputs, @Nullable ElementType asked, boolean anyOrder) {
    if (files.size() > inputs) {
      throw new IllegalArgumentException(
          "the function takes "
              + (inputs == 1 ? "one input" : "two inputs")
              + ", not "
              + files.size());
    }
    pairs = files.size() < inputs;
    try {
      NumberType raw = Workload.stored(asked == null ? ElementType.F32 : asked);
      for (Path file : files) readers.add(FloatFile.open(file, raw, pairs));
      boolean halves = readers.stream().allMatch(reader -> reader.layout().type() == NumberType.F2);
      type = asked != null ? asked : halves ? ElementType.F16 : ElementType.F32;
      boolean fortran =
          anyOrder && !pairs && readers.stream().allMatch(r -> r.layout().fortranOrder());
      if (fortran) readers.forEach(ArrayReader::keepOrder);
      layout = new ArrayLayout(Workload.stored(type), ByteOrder.LITTLE_ENDIAN, fortran, shape());
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private List<Long> shape() {
    ArrayReader x = readers.getFirst();
    ArrayReader y = readers.getLast();
    List<Long> shape = x.layout().shape();
    if (pairs && (shape.size() < 2 || shape.getLast() != 2)) {
      throw new IllegalArgumentException(
          "the function takes two inputs; give --input twice, or one file with two columns");
    }
    List<Long> other = y.layout().shape();
    boolean flat = shape.size() < 2 || other.size() < 2;
    if (flat ? x.layout().count() != y.layout().count() : !shape.equals(other)) {
      throw new IllegalArgumentException(
          x.file()
              + " has the shape "
              + shape
              + " and "
              + y.file()
              + " "
              + other
              + "; they must match");
    }
    return pairs ? shape.subList(0, shape.size() - 1) : shape;
  }

  @Override
  public ElementType type() {
    return type;
  }

  @Override
  public ArrayLayout layout() {
    return layout;
  }

  @Override
  public void next(float[][] inputs, int count) {
    if (pairs) {
      if (part.length == 0) part = new float[2 * inputs[0].length];
      read(readers.getFirst(), part, 2 * done);
      for (int i = 0; i < 2 * count; i++) inputs[i % 2][i / 2] = part[i];
    } else {
      for (int i = 0; i < inputs.length; i++) read(readers.get(i), inputs[i], done);
    }
    done += count;
  }

  private void read(ArrayReader reader, float[] into, long first) {
    long before = reader.rounded();
    int count = reader.read(into);
    if (type == ElementType.F32 || reader.layout().type() == NumberType.F2) return;
    long changed = 0;
    for (int i = 0; i < count; i++) {
      float half = Workload.asHalf(into[i]);
      if (Float.isInfinite(half) && Float.isFinite(into[i])) {
        throw new IllegalArgumentException(
            reader.file() + ": element " + (first + i) + " is too large for f16: " + into[i]);
      }
      if (Float.compare(half, into[i]) != 0) changed++;
      into[i] = half;
    }
    // A value that was rounded twice counts once.
    roundedToHalf += Math.max(0, changed - (reader.rounded() - before));
  }

  @Override
  public long rounded() {
    return roundedToHalf + readers.stream().mapToLong(ArrayReader::rounded).sum();
  }

  @Override
  public void close() {
    readers.forEach(ArrayReader::close);
  }
}
