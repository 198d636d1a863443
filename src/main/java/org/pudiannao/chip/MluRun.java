package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.mlu.Executor;
import org.pudiannao.mlu.Program;
import org.pudiannao.mlu.Route;

/**
 * Programs for the functional units, run one after another on one clock. The host's work between
 * them takes no cycles. It is for one thread at a time.
 */
public final class MluRun {
  /** A program of fewer cycles is simulated sooner than other threads could join in. */
  private static final long WORTH_SHARING = 50_000;

  /** One of more takes the specification longer than the vector loop takes to compile. */
  private static final long WORTH_WAITING = 1_500_000;

  private final Device device;
  private final MluController controller;
  private final List<Executor> executors = new ArrayList<>();
  private final LongAdder overflows = new LongAdder();
  private int threads = 1;

  MluRun(Device device, Probe probe) {
    this.device = device;
    this.controller = new MluController(device.config(), probe.newTimeline());
    executors.add(executor(device.buffers()));
  }

  /**
   * Lets so many threads simulate a generated program, whose memories they must all be able to
   * reach. That changes no result and no counter.
   */
  public MluRun withThreads(int count) {
    if (count < 1) throw new IllegalArgumentException("a run needs a thread, not " + count);
    threads = count;
    return this;
  }

  /**
   * Brings the simulation of a program to full speed. This is optional, since a long run gets there
   * by itself.
   *
   * @return the engine that will compute its sums
   */
  public Engine prepare(MluProgram program) {
    if (device.engine() != Engine.FAST) return Engine.INTERPRETER;
    Set<Route> routes = EnumSet.noneOf(Route.class);
    program.program.forEach(instruction -> routes.add(instruction.route()));
    routes.removeIf(route -> !Executor.warmUp(route, device.config().mlu()));
    return routes.isEmpty() ? Engine.INTERPRETER : Engine.FAST;
  }

  /**
   * Runs a program on its memories, whose elements are in the platform's byte order.
   *
   * @throws IllegalArgumentException before anything is written, if it reaches outside a buffer or
   *     a memory
   */
  public MluRun execute(MluProgram program, List<MemorySegment> memories) {
    program.checkFits(device.config(), memories);
    device.exclusively(
        () -> {
          long before = controller.cycles();
          controller.time(program.program);
          if (program.isText()) device.buffers().clear();
          long cycles = controller.cycles() - before;
          if (cycles >= WORTH_WAITING) prepare(program);
          compute(program.program.strands(), memories, cycles >= WORTH_SHARING ? threads : 1);
        });
    return this;
  }

  /**
   * Replaces values with a function of them, on the PE array. Its cycles, its DMA traffic and its
   * events count as this run's.
   */
  public MluRun apply(UnaryKernel kernel, float[] values) {
    Probe probe = controller.newProbe();
    MemorySegment memory = MemorySegment.ofArray(values);
    Run run = device.start(ChipProgram.of(kernel), ElementType.F32, probe);
    controller.await(run.feed(List.of(memory), memory).counters(), probe);
    return this;
  }

  /** What the chip has done so far. */
  public MluCounters counters() {
    return controller.counters(overflows.sum());
  }

  /** Each thread but the first has a copy of the buffers. */
  private void compute(List<Program.Strand> strands, List<MemorySegment> memories, int most) {
    int workers = Math.min(most, strands.size());
    while (executors.size() < workers) executors.add(executor(Buffers.of(device.config())));
    AtomicInteger next = new AtomicInteger();
    if (workers == 1) {
      work(executors.getFirst(), strands, next, memories);
      return;
    }
    IntStream.range(0, workers)
        .parallel()
        .forEach(worker -> work(executors.get(worker), strands, next, memories));
  }

  private void work(
      Executor executor,
      List<Program.Strand> strands,
      AtomicInteger next,
      List<MemorySegment> memories) {
    for (int strand; (strand = next.getAndIncrement()) < strands.size(); ) {
      strands.get(strand).generate(one -> overflows.add(executor.execute(one, memories)));
    }
  }

  private Executor executor(Buffers buffers) {
    boolean fast = device.engine() == Engine.FAST;
    return new Executor(
        device.config().mlu(), fast, buffers.hot(), buffers.cold(), buffers.output());
  }
}
