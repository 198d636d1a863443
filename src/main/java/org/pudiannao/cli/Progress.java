package org.pudiannao.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, if that is a terminal. Any thread may advance it. */
final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;

  private final @Nullable ProgressBar bar;

  Progress(String task, long total) {
    bar = onTerminal() ? bar(task, total) : null;
  }

  void advance(long done) {
    if (bar != null) bar.stepBy(done);
  }

  /** Erases the bar. */
  @Override
  public void close() {
    if (bar == null) return;
    bar.close();
    System.err.print("\r" + " ".repeat(WIDTH) + "\r");
  }

  private static ProgressBar bar(String task, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(200)
        // The library's own consumer would load native code to measure the terminal.
        .setConsumer(new DelegatingProgressBarConsumer(s -> System.err.print("\r" + s), WIDTH))
        .build();
  }

  /** A console speaks only for standard input and output; Linux can tell us about the third. */
  @SuppressWarnings("SystemConsoleNull") // JDK 25 returns null again where there is no terminal
  private static boolean onTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      Console console = System.console();
      return console != null && console.isTerminal();
    }
  }
}
