package org.pudiannao.cli;

import java.io.PrintWriter;
import java.time.Duration;
import org.pudiannao.chip.Counters;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.numeric.Format;
import org.pudiannao.report.RunSummary;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.jr.ob.JSON;

@Command(
    name = "run",
    description = "Runs a function on the simulated chip, on seeded inputs from its typical range.",
    footer = "%nExample: pudiannao run tanh --type f16 --elements 50000 --set rows=8")
@SuppressWarnings("NullAway.Init")
final class RunCommand implements Runnable {
  private static final int MOST_ELEMENTS = 100_000_000;

  @Spec CommandSpec command;
  @Mixin Target target;

  @Option(
      names = {"-n", "--elements"},
      paramLabel = "N",
      description = "How many, up to 100 million. Default: ${DEFAULT-VALUE}.")
  long elements = 1_000_000;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      converter = Types.class,
      description = "f32 (default) or f16.")
  Format type = Format.F32;

  @Option(names = "--engine", paramLabel = "ENGINE", description = "fast (default) or interpreter.")
  Engine engine = Engine.FAST;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the inputs. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(names = "--json", description = "Prints one JSON document.")
  boolean json;

  @Override
  public void run() {
    if (elements < 0 || elements > MOST_ELEMENTS) {
      throw new IllegalArgumentException(
          "--elements must be from 0 to " + MOST_ELEMENTS + ", not " + elements);
    }
    RunSummary summary = simulate((int) elements);
    PrintWriter out = command.commandLine().getOut();
    if (json) out.println(JSON.std.asString(summary.fields()));
    else summary.text().lines().forEach(out::println);
  }

  private RunSummary simulate(int count) {
    try (Device device = Device.open(target.config(), engine)) {
      Workload workload = workload(count);
      long start = System.nanoTime();
      Engine used = device.prepare(target.function.kernel(), count);
      long prepared = System.nanoTime();
      Counters counters = workload.runOn(device);
      Duration hostTime = Duration.ofNanos(System.nanoTime() - prepared);
      Duration warmUp = Duration.ofNanos(prepared - start);
      double error = workload.largestError(count);
      return new RunSummary(
          target.function.toString(), type, used, counters, error, warmUp, hostTime);
    }
  }

  private Workload workload(int count) {
    try {
      return Workload.of(target.function, type, count, seed);
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          count + " elements do not fit in memory; ask for fewer, or set JAVA_OPTS=-Xmx2g", e);
    }
  }

  static final class Types implements ITypeConverter<Format> {
    @Override
    public Format convert(String name) {
      return Names.find("type", name, new Format[] {Format.F32, Format.F16});
    }
  }
}
