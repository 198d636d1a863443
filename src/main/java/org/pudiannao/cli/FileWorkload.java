package org.pudiannao.cli;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
      readers.getFirst().read(part, type.format());
      for (int i = 0; i < count; i++) {
        inputs[0][i] = part[2 * i];
        inputs[1][i] = part[2 * i + 1];
      }
    } else {
      for (int i = 0; i < inputs.length; i++) readers.get(i).read(inputs[i], type.format());
    }
  }

  @Override
  public void reportRounding(Consumer<String> notes) {
    readers.forEach(reader -> reader.reportRounding(type.format(), notes));
  }

  @Override
  public void close() {
    readers.forEach(ArrayReader::close);
  }
}
