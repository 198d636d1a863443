package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.Controller.Totals;
import org.pudiannao.compile.Compilation;
import org.pudiannao.isa.Program;
import org.pudiannao.numeric.Format;
import org.pudiannao.numeric.Operands;

/**
 * One run of a program, fed in as many parts as the host likes. Its results and counters are those
 * of a single part, so data of any size can stream through. It is for one thread at a time.
 */
public final class Run {
  /** Few enough elements for an int to tally their lanes in the longest program. */
  private static final int PIECE = 1 << 14;

  private final Device device;
  private final Executable executable;
  private final MemoryMap map;
  private final Probe probe;
  private final List<Watcher> watchers;
  private final @Nullable ScalarLoop scalar;
  private @Nullable Interpreter interpreter;
  private long elements;
  private long fastLanes;
  private boolean failed;

  Run(Device device, ChipProgram program, ElementType type, Probe probe) {
    this.device = device;
    this.executable = program.executable(device.config());
    this.map = MemoryMap.of(device.config(), executable, type.format());
    this.probe = probe;
    this.watchers = probe.attach(device.config(), executable, map.plan());
    this.scalar = executable.scalar ? new ScalarLoop(executable, map.plan()) : null;
    if (scalar != null) watchers.add(scalar);
  }

  /** How the program goes through the chip. */
  public Plan plan() {
    return map.plan();
  }

  /** The program, for the command line's listing. Not part of the API. */
  @SuppressWarnings("exports")
  public Compilation compilation() {
    return executable.compilation;
  }

  /**
   * Brings the simulation to full speed, if so many elements are worth it. This is optional.
   *
   * @return the engine that will run them
   */
  public Engine prepare(long count) {
    Optional<Emitted> code = code();
    code.ifPresent(emitted -> emitted.overArrays.prepare(count));
    return code.isPresent() ? Engine.FAST : Engine.INTERPRETER;
  }

  /**
   * Computes the next elements. The output may be an input. Every part but the last must be whole
   * grids of the program, as any multiple of the plan's wave is.
   *
   * @throws IllegalArgumentException if the segments do not match, or an element fails, which ends
   *     the run and leaves the output partly written
   */
  public Run feed(List<MemorySegment> inputs, MemorySegment out) {
    Program program = executable.program();
    ChipProgram.checkInputs(program.inputs(), inputs.size());
    long count = Operands.count(map.format(), inputs.getFirst(), inputs.getLast(), out);
    checkUnfailed();
    if (count > 0 && elements % program.grid().size() != 0) {
      throw new IllegalArgumentException(
          "the last part ended inside a " + program.grid() + " grid");
    }
    failed = true;
    device.exclusively(() -> compute(inputs, out, count));
    failed = false;
    elements += count;
    return this;
  }

  /** What the chip has done, if the run ends here. */
  public Counters counters() {
    checkUnfailed();
    ChipConfig config = device.config();
    Timeline timeline = probe.newTimeline();
    Pace pace =
        scalar == null ? new Waves(executable, map.plan(), timeline) : scalar.pace(timeline);
    Totals totals =
        new Controller(config, map, pace, timeline)
            .time(executable, elements, device.engine() == Engine.FAST);
    Counters.Array array =
        new Counters.Array(
            totals.issuing(),
            totals.active() - totals.issuing(),
            totals.instructions(),
            totals.issuing() * executable.pe().slots(),
            fastLanes + (interpreter == null ? 0 : interpreter.enabledLanes()),
            totals.instructions() * (scalar == null ? config.peCount() : 1));
    return new Counters(elements, totals.cycles(), array, totals.dma());
  }

  private void compute(List<MemorySegment> inputs, MemorySegment out, long count) {
    Emitted code = code().orElse(null);
    if (code == null) {
      interpret(inputs, out, 0, count);
      return;
    }
    Program program = executable.program();
    Vectors vectors = Vectors.of(map.format(), inputs.getFirst(), inputs.getLast(), out);
    FastPath fast =
        program.grid().size() == 1
            ? new LanePath(code, vectors, program.inputs() == 2, count)
            : new GridPath(code, vectors, program, count);
    int piece = code.step * Math.max(1, PIECE / code.step);
    for (long at = 0; at < count; at += piece) {
      int length = (int) Math.min(piece, count - at);
      int done = probe.watches(elements + at, length) ? 0 : fast.run(at, length);
      if (done < length) interpret(inputs, out, at + done, length - done);
    }
    fastLanes += fast.enabledLanes();
  }

  private void interpret(List<MemorySegment> inputs, MemorySegment out, long at, long count) {
    if (interpreter == null)
      interpreter = new Interpreter(executable, map, device.buffers(), watchers);
    Format format = map.format();
    long offset = at * format.bytes();
    interpreter.run(
        inputs.stream().map(input -> input.asSlice(offset)).toList(),
        out.asSlice(offset, count * format.bytes()),
        elements + at);
  }

  private Optional<Emitted> code() {
    boolean fast = device.engine() == Engine.FAST && !probe.watchesAll();
    return fast ? executable.emitted() : Optional.empty();
  }

  private void checkUnfailed() {
    if (failed) throw new IllegalStateException("this run has failed; start another");
  }
}
