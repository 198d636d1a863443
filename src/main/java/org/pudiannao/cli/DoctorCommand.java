package org.pudiannao.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.pudiannao.host.Host;
import org.pudiannao.numeric.Fma;
import org.pudiannao.vecmath.VecMath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.jr.ob.JSON;

@Command(
    name = "doctor",
    description = "Says whether this JVM runs kernels as vector code, and if not, why not.",
    footer = "%nExample: JAVA_OPTS=-XX:TieredStopAtLevel=1 pudiannao doctor")
@SuppressWarnings("NullAway.Init")
final class DoctorCommand implements Runnable {
  @Spec CommandSpec command;

  @Option(names = "--json", description = "Prints one JSON document.")
  boolean json;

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

    PrintWriter out = command.commandLine().getOut();
    if (json) {
      out.println(JSON.std.asString(facts));
      return;
    }
    out.println(
        obstacle
            .map(reason -> "Kernels run as scalar code: " + reason + ".")
            .orElseGet(() -> "Kernels run as vector code, " + Host.lanes() + " floats at a time."));
    out.println("  JVM         " + facts.get("java"));
    out.println("  processors  " + facts.get("processors") + ", " + facts.get("architecture"));
    if (obstacle.isEmpty()) out.println("  vectors     " + facts.get("vectorBits") + " bits");
    out.println("  FMA         " + (Fma.isInHardware() ? "in hardware" : "emulated exactly"));
    if (obstacle.isEmpty()) {
      out.println("On the class path, your own program needs --add-modules jdk.incubator.vector.");
    }
  }

  /** Flags can stand in the way in more ways than the probe knows. */
  private static Optional<String> trial() {
    return VecMath.TANH.warmUp() ? Optional.empty() : Optional.of(Host.NOT_COMPILED);
  }
}
