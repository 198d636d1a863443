package org.pudiannao.report;

import java.nio.file.Path;
import org.pudiannao.io.OutputFile;

/** A picture for a {@link Page}, or for a file of its own. */
public sealed interface Chart permits XyChart, BarChart {
  /** One {@code svg} element, which needs no style sheet. */
  String svg();

  default void save(Path file) {
    OutputFile.writeText(file, svg());
  }
}
