package org.pudiannao.mlu;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.jit.RowLoop;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.numeric.Format;

/** Computes instructions' values, one after another, in three buffers. It is for one thread. */
public final class Executor {
  private final Design design;
  private final boolean fast;
  private final MemorySegment hot;
  private final MemorySegment cold;
  private final MemorySegment output;
  private final Mover mover;
  private final Pipeline pipeline;
  private final Map<Route, VectorTier> tiers = new EnumMap<>(Route.class);
  private final float[] sorted;
  private Tile tile;
  private @Nullable VectorPipeline vectors;

  /** Unless it is {@code fast}, it uses the specification alone. */
  public Executor(
      Design design, boolean fast, MemorySegment hot, MemorySegment cold, MemorySegment output) {
    this.design = design;
    this.fast = fast;
    this.hot = hot;
    this.cold = cold;
    this.output = output;
    mover = new Mover((int) Math.max(hot.byteSize(), Math.max(cold.byteSize(), output.byteSize())));
    pipeline = new Pipeline(design);
    tile = new Tile(roomFor(hot), roomFor(cold), roomFor(output));
    sorted = roomFor(output);
  }

  /** Waits until a route runs at full speed; false if that is the specification's. */
  public static boolean warmUp(Route route, Design design) {
    return route.kind == Route.Kind.SUM && VectorTier.of(route, design).await();
  }

  /** Gives the number of its results that are not finite, before Misc or else after it. */
  public int execute(Instruction instruction, List<MemorySegment> memories) {
    Route route = instruction.route();
    Shape shape = instruction.shape();
    Block write = instruction.write();
    int count = shape.writtenRows(route, Misc.BYPASS) * shape.columns();
    if (tile.sums().length < count) tile = new Tile(tile.hot(), tile.cold(), new float[count]);
    float[] sums = tile.sums();

    fetch(instruction.hot(), memories, hot, design.entry(route), tile.hot());
    fetch(instruction.cold(), memories, cold, design.entry(route), tile.cold());
    Format start = route.kind == Route.Kind.ALU ? Format.F32 : design.wide();
    if (instruction.read() == null) Arrays.fill(sums, 0, count, 0);
    fetch(instruction.read(), memories, output, start, sums);

    boolean finite = route.kind == Route.Kind.SUM && sumQuickly(instruction);
    switch (route.kind) {
      case SUM -> {
        if (!finite) pipeline.sum(route, shape, tile);
      }
      case EACH -> pipeline.each(route, shape, tile);
      case ALU -> Alu.run(route, shape, tile);
      case PASS -> {}
    }

    boolean bypass = instruction.misc() instanceof Misc.Bypass;
    int overflows = bypass || finite ? 0 : overflows(sums, count);
    if (instruction.misc() instanceof Misc.Sort sort) {
      mover.read(write, output, Format.F32, sorted);
      sort.merge(sums, shape.rows(), shape.columns(), sorted);
      mover.write(sorted, write, output);
    } else {
      if (instruction.misc() instanceof Misc.Table table) {
        for (int i = 0; i < count; i++) sums[i] = table.at(sums[i], design.wide());
      }
      mover.write(sums, write, output);
      boolean unchanged = bypass && write.format() == Format.F32;
      if (overflows == 0 && !(finite && unchanged)) overflows = overflows(sums, count);
    }
    mover.store(write, output, memories);
    return overflows;
  }

  /** How many of the first values are not finite. The first loop has no branch. */
  static int overflows(float[] values, int count) {
    int carries = 0;
    for (int i = 0; i < count; i++) {
      carries |= (Float.floatToRawIntBits(values[i]) & 0x7f80_0000) + 0x80_0000;
    }
    if (carries >= 0) return 0;
    int found = 0;
    for (int i = 0; i < count; i++) if (!Float.isFinite(values[i])) found++;
    return found;
  }

  /**
   * False, with the tile unchanged, unless the vector loop is ready and its sums are all finite.
   */
  private boolean sumQuickly(Instruction instruction) {
    Route route = instruction.route();
    RowLoop loop = fast ? loop(route, instruction.elements()) : null;
    if (loop == null) return false;
    if (vectors == null) vectors = new VectorPipeline(design);
    return vectors.sum(loop, route, instruction.shape(), tile);
  }

  private @Nullable RowLoop loop(Route route, long elements) {
    return tiers.computeIfAbsent(route, r -> VectorTier.of(r, design)).offer(elements).orElse(null);
  }

  private void fetch(
      @Nullable Block block,
      List<MemorySegment> memories,
      MemorySegment buffer,
      Format stage,
      float[] into) {
    if (block == null) return;
    mover.load(block, memories, buffer);
    mover.read(block, buffer, stage, into);
  }

  private static float[] roomFor(MemorySegment buffer) {
    return new float[(int) buffer.byteSize() / Short.BYTES];
  }
}
