package org.pudiannao.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.accuracy.Domain;
import org.pudiannao.accuracy.Errors;
import org.pudiannao.accuracy.Reference;
import org.pudiannao.accuracy.Sweep;
import org.pudiannao.numeric.Format;
import org.pudiannao.report.UlpReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ulp",
    description = {
      "Measures a function's error on every input, against the system's libm in double.",
      "Two arguments get a billion seeded pairs, and grids around the hard regions. The exit status"
          + " is 1 if a VecMath function breaks its promise."
    },
    footer = {
      "%nExamples: pudiannao ulp exp log --type f32,f16 --html errors.html",
      "          pudiannao ulp examples/Mish.java --reference examples/Mish.java"
    })
@SuppressWarnings("NullAway.Init")
final class UlpCommand implements Callable<Integer> {
  private static final int LONGEST_STRIDE = 1 << 24;

  @Mixin Threads threads;

  @Parameters(
      arity = "1..*",
      paramLabel = "FUNCTION",
      description = {Subject.HELP, "'all' is every VecMath function."})
  List<String> functions;

  @Option(
      names = "--reference",
      paramLabel = "NAME",
      description =
          "The true value of your own kernel: a function of VecMath or libm, such as erf or tgamma,"
              + " or a method over doubles, as Mine.java or Mine.java:name.")
  @Nullable String reference;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      split = ",",
      converter = Types.class,
      description = "f32 (default), f16 or bf16.")
  List<Format> types = List.of(Format.F32);

  @Mixin Interval interval = new Interval();

  @Option(names = "--every", paramLabel = "N", description = "Only every Nth input: a quick look.")
  int stride = 1;

  @Mixin Seed seed = new Seed();

  @Mixin Destinations to = new Destinations();

  private record Job(Subject subject, Sweep sweep) {}

  @Override
  public Integer call() {
    List<Job> jobs = plan();
    functions.forEach(to::readsFunction);
    if (reference != null) to.readsFunction(reference);
    to.writes(to.html);
    UlpReport report = new UlpReport();
    for (Job job : jobs) {
      UlpReport.Entry entry = measure(job);
      if (!to.json)
        to.print((report.isEmpty() ? UlpReport.HEADER + "\n" : "") + entry.line() + "\n");
      report.add(entry);
    }
    if (to.html != null) report.page().save(to.html);
    to.print(report::fields, () -> "");
    return report.keepsPromises() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** Finds every mistake in the arguments before the first sweep starts. */
  private List<Job> plan() {
    if (stride < 1 || stride > LONGEST_STRIDE) {
      throw new IllegalArgumentException(
          "--every must be from 1 to " + LONGEST_STRIDE + ", not " + stride);
    }
    Reference named = reference == null ? null : reference(reference);
    List<Job> jobs = new ArrayList<>();
    for (Subject subject : functions.stream().flatMap(name -> subjects(name).stream()).toList()) {
      Reference judge = named != null ? named : ownReference(subject);
      for (Format type : types) {
        jobs.add(new Job(subject, new Sweep(subject.kernel(), judge, type, domain(judge, type))));
      }
    }
    return jobs;
  }

  private static List<Subject> subjects(String name) {
    if (!name.equalsIgnoreCase("all")) return List.of(Subject.named(name));
    return Arrays.stream(BuiltIn.values()).map(each -> Subject.named(each.toString())).toList();
  }

  private static Reference reference(String name) {
    if (KernelFile.isNamedBy(name)) return ReferenceFile.load(name);
    return Reference.named(Names.find("reference", name, Reference.NAMES.toArray(String[]::new)));
  }

  private static Reference ownReference(Subject subject) {
    if (subject.builtIn().isPresent()) return subject.builtIn().get().reference();
    throw new IllegalArgumentException(
        subject.name()
            + " needs a --reference: a name such as tanh, or a method over doubles, as Mine.java:exact");
  }

  private Domain domain(Reference judge, Format type) {
    if (interval.isBlank()) {
      return judge.arity() == 1
          ? Domain.everyValue(type, stride)
          : Domain.pairs(stride, seed.value);
    }
    if (judge.arity() == 2) {
      throw new IllegalArgumentException(
          "--from and --to are for functions of one argument, and " + judge.name() + " has two");
    }
    Interval.Ends ends = interval.ends(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
    return Domain.between(type, stride, ends.low(), ends.high());
  }

  private UlpReport.Entry measure(Job job) {
    String name = job.subject().name();
    Sweep sweep = job.sweep();
    int cores = threads.count();
    long start = System.nanoTime();
    try (Progress progress = new Progress(name + " " + sweep.format(), sweep.steps())) {
      Errors errors = sweep.run(cores, progress::advance);
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      return new UlpReport.Entry(
          name, sweep, errors, time, job.subject().builtIn().filter(_ -> reference == null));
    }
  }

  static final class Types implements ITypeConverter<Format> {
    @Override
    public Format convert(String name) {
      return Names.find("type", name, Format.values());
    }
  }
}
