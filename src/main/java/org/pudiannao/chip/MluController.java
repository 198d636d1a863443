package org.pudiannao.chip;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pudiannao.mlu.Block;
import org.pudiannao.mlu.Design;
import org.pudiannao.mlu.Instruction;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Program;
import org.pudiannao.mlu.Route;
import org.pudiannao.mlu.Window;

/**
 * The control module's timing for the functional units. A load starts once its room is free, so
 * instructions that take turns with the halves of a buffer hide the DMA. A store lets the next
 * instruction's loads go first, unless they depend on it.
 */
final class MluController {
  private final Design design;
  private final int latency;
  private final int fetchSize;
  private final Timeline timeline;
  private final Dma dma;
  private final Occupancy hot = new Occupancy();
  private final Occupancy cold = new Occupancy();
  private final Occupancy output = new Occupancy();
  private final Occupancy unstored = new Occupancy();
  private final List<Instruction> fetched = new ArrayList<>();

  private @Nullable Block waitingStore;
  private long issuedUntil;
  private long drainedAt;
  private long lastFetchUsedAt;
  private long busy;
  private long stalls;
  private long instructions;
  private long enabledLanes;
  private long lanes;
  private long operations;
  private long stored;

  MluController(ChipConfig config, Timeline timeline) {
    this.design = config.mlu();
    this.latency = config.get(Setting.MLU_LATENCY);
    this.fetchSize = Math.max(1, config.get(Setting.INST_BYTES) / 2 / Instruction.BYTES);
    this.timeline = timeline;
    this.dma = new Dma(config, timeline);
  }

  /** Times a program, which starts once the one before has ended. */
  void time(Program program) {
    long start = cycles();
    lastFetchUsedAt = start;
    issuedUntil = start;
    for (Misc.Table table : program.tables()) {
      dma.load("table", 2L * Float.BYTES * table.segments(), start);
    }
    program.forEach(
        instruction -> {
          fetched.add(instruction);
          if (fetched.size() == fetchSize) runFetched();
        });
    runFetched();
    store();
    stalls += Math.max(0, drainedAt - issuedUntil);
  }

  /** Waits for a run of the PE array, whose probe counted cycles from its start. */
  void await(Counters run, Probe probe) {
    long start = cycles();
    for (Probe.Event event : probe.timeline()) {
      timeline.add(event.track(), event.name(), start + event.start(), start + event.end());
    }
    dma.add(run.dma(), start + run.cycles());
    busy += run.array().bundles();
    stalls += run.array().stallCycles();
  }

  /** One that records what this timeline has room for. */
  Probe newProbe() {
    return timeline.isOpen() ? new Probe().withTimeline() : new Probe();
  }

  long cycles() {
    return Math.max(dma.freeAt(), drainedAt);
  }

  MluCounters counters(long overflows) {
    Counters.Array units =
        new Counters.Array(busy, stalls, instructions, instructions, enabledLanes, lanes);
    Counters chip = new Counters(stored, cycles(), units, dma.traffic());
    return new MluCounters(chip, operations, overflows);
  }

  /** The halves of InstBuf take turns too. */
  private void runFetched() {
    if (fetched.isEmpty()) return;
    long arrived = dma.load("program", (long) fetched.size() * Instruction.BYTES, lastFetchUsedAt);
    lastFetchUsedAt = issuedUntil;
    for (Instruction instruction : fetched) issue(instruction, arrived);
    fetched.clear();
  }

  private void issue(Instruction next, long arrived) {
    Block write = next.write();
    if (dependsOnStore(next)) store();
    long loaded = Math.max(arrived, load("load hot", next.hot(), hot));
    loaded = Math.max(loaded, load("load cold", next.cold(), cold));
    loaded = Math.max(loaded, load("load output", next.read(), output));
    store();

    // What it reads back may still be in the pipeline, one instruction's length ahead at least.
    long cycles = next.cycles(design);
    long readable = Math.max(output.freeAt(next.read()), output.freeAt(write)) - cycles;
    long unstalled = Math.max(issuedUntil, Math.min(readable, drainedAt));
    long start = Math.max(unstalled, Math.max(loaded, unstored.freeAt(write)));
    stalls += unstalled - issuedUntil;
    issuedUntil = start + cycles;
    drainedAt = issuedUntil + latency;
    boolean inAlu = next.route().kind == Route.Kind.ALU;
    timeline.add(inAlu ? "ALU" : "MLU", next.route().toString(), start, issuedUntil);

    long now = Math.min(start, dma.freeAt());
    hot.take(next.hot(), issuedUntil, now);
    cold.take(next.cold(), issuedUntil, now);
    output.take(next.read(), issuedUntil, now);
    output.take(write, drainedAt, now);
    if (write.window() != null) waitingStore = write;

    busy += cycles;
    instructions++;
    enabledLanes += next.elements();
    lanes += cycles * design.units() * (inAlu ? 1 : design.lanes());
    operations += next.operations();
  }

  private long load(String what, @Nullable Block block, Occupancy buffer) {
    if (block == null || block.window() == null) return 0;
    return dma.load(what, block.bytes(), buffer.freeAt(block));
  }

  private void store() {
    Block block = waitingStore;
    if (block == null) return;
    unstored.take(block, dma.store("store", block.bytes(), drainedAt), issuedUntil);
    stored += block.elements();
    waitingStore = null;
  }

  private boolean dependsOnStore(Instruction next) {
    Block store = waitingStore;
    if (store == null) return false;
    Block read = next.read();
    boolean overwrites = read != null && read.at() < store.end() && store.at() < read.end();
    return overwrites
        || loads(next.hot(), store)
        || loads(next.cold(), store)
        || loads(read, store);
  }

  /** Whether a block comes from between the first and the last byte that another is stored to. */
  private static boolean loads(@Nullable Block block, Block stored) {
    Window from = block == null ? null : block.window();
    Window to = stored.window();
    if (block == null || from == null || to == null || from.memory() != to.memory()) return false;
    return from.offset() * block.format().bytes() < stored.reach()
        && to.offset() * stored.format().bytes() < block.reach();
  }
}
