package org.pudiannao.kernel;

import java.lang.System.Logger.Level;
import java.util.Optional;
import org.pudiannao.host.Host;

/** Tells the log why kernels run as scalar code: once if the JVM is the cause. */
final class Fallback {
  private static final boolean VECTORS = probe();

  private Fallback() {}

  static boolean allowsVectors() {
    return VECTORS;
  }

  static void report(String reason) {
    log("A kernel runs as scalar code: " + reason);
  }

  static void report(Throwable cause) {
    report(cause instanceof IllegalArgumentException ? "" + cause.getMessage() : cause.toString());
  }

  private static boolean probe() {
    Optional<String> obstacle = Host.vectorObstacle();
    if (obstacle.isPresent()) log("Kernels run as scalar code: " + obstacle.get());
    return obstacle.isEmpty();
  }

  private static void log(String line) {
    System.getLogger("org.pudiannao").log(Level.WARNING, line);
  }
}
