package org.pudiannao.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pudiannao.host.Host;
import org.pudiannao.numeric.Fma;
import org.pudiannao.vecmath.VecMath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    description = "Says whether this JVM runs kernels as vector code, and if not, why not.",
    footer = "%nExample: JAVA_OPTS=-XX:TieredStopAtLevel=1 pudiannao doctor")
final class DoctorCommand implements Runnable {
  @Mixin Output to = new Output();

  @Override
  public void run() {
    Optional<String> obstacle = Host.vectorObstacle().or(DoctorCommand::trial);
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("tier", obstacle.isEmpty() ? "vector" : "scalar");
    obstacle.ifPresent(reason -> facts.put("reason", reason));
    facts.put("vectorBits", obstacle.isEmpty() ? Host.lanes() * Float.SIZE : 0);
    facts.put("fma", Fma.isInHardware());
    facts.put("java", System.getProperty("java.vm.name") + " " + Runtime.version());
    facts.put("architecture", System.getProperty("os.arch"));
    facts.put("processors", Runtime.getRuntime().availableProcessors());

    to.print(() -> facts, () -> text(obstacle, facts));
  }

  private static String text(Optional<String> obstacle, Map<String, Object> facts) {
    List<String> lines = new ArrayList<>();
    lines.add(
        obstacle
            .map(reason -> "Kernels run as scalar code: " + reason + ".")
            .orElseGet(() -> "Kernels run as vector code, " + Host.lanes() + " floats at a time."));
    lines.add("  JVM         " + facts.get("java"));
    lines.add("  processors  " + facts.get("processors") + ", " + facts.get("architecture"));
    if (obstacle.isEmpty()) lines.add("  vectors     " + facts.get("vectorBits") + " bits");
    lines.add("  FMA         " + (Fma.isInHardware() ? "in hardware" : "emulated exactly"));
    if (obstacle.isEmpty()) {
      lines.add("On the class path, your own program needs --add-modules jdk.incubator.vector.");
    }
    return String.join("\n", lines) + "\n";
  }

  /** Flags can stand in the way in more ways than the probe knows. */
  private static Optional<String> trial() {
    return VecMath.TANH.warmUp() ? Optional.empty() : Optional.of(Host.NOT_COMPILED);
  }
}
