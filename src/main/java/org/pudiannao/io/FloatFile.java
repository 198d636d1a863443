package org.pudiannao.io;

import java.nio.file.Path;
import java.util.Locale;

/** The kinds of file that hold a run's inputs or results, told apart by their names. */
public enum FloatFile {
  NPY,
  CSV,
  /** Little-endian floats with no header. */
  RAW;

  public static FloatFile of(Path file) {
    return switch (extension(file)) {
      case "npy" -> NPY;
      case "csv", "tsv", "txt" -> CSV;
      case "f32", "f16", "bin", "raw" -> RAW;
      default ->
          throw new IllegalArgumentException(
              "cannot tell what kind of file "
                  + file
                  + " is; end its name in .npy, .csv, or for"
                  + " raw floats .f32, .f16 or .bin");
    };
  }

  /**
   * Opens a file of any kind.
   *
   * @param raw what a raw file holds, unless its name says
   * @param pairs whether the file is to hold both arguments of a function
   */
  public static ArrayReader open(Path file, NumberType raw, boolean pairs) {
    return switch (of(file)) {
      case NPY -> ArrayReader.npy(file);
      case CSV -> CsvNumbers.open(file, pairs);
      case RAW -> ArrayReader.raw(file, rawType(file, raw));
    };
  }

  static NumberType rawType(Path file, NumberType otherwise) {
    return switch (extension(file)) {
      case "f32" -> NumberType.F4;
      case "f16" -> NumberType.F2;
      default -> otherwise;
    };
  }

  static String extension(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
