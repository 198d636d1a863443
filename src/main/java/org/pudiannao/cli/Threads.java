package org.pudiannao.cli;

import picocli.CommandLine.Option;

/** The option of every command that works on all cores. */
final class Threads {
  private static final int MOST = 1024;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one a core.")
  int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    if (threads < 1 || threads > MOST) {
      throw new IllegalArgumentException(
          "--threads must be from 1 to " + MOST + ", not " + threads);
    }
    return threads;
  }
}
