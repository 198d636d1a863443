package org.pudiannao.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The output of a command whose report can be a page as well. */
final class Destinations extends Output {
  @Option(names = "--html", paramLabel = "FILE", description = "Writes a self-contained page.")
  @Nullable Path html;
}
