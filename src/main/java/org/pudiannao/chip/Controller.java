package org.pudiannao.chip;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.pudiannao.graph.Table;

/**
 * The control module, for one run. While the array computes a tile, the DMA stores the one before
 * and then loads the one after, in the buffers' other halves.
 */
final class Controller {
  private final Executable executable;
  private final MemoryMap map;
  private final int peCount;
  private final int tileLength;
  private final Dma dma;

  Controller(ChipConfig config, Executable executable, MemoryMap map) {
    this.executable = executable;
    this.map = map;
    this.peCount = config.peCount();
    this.tileLength = map.tileLength(peCount);
    this.dma = new Dma(config);
  }

  Counters run(PeArray array, List<MemorySegment> inputs, MemorySegment out, long count) {
    Activity activity = new Activity();
    Tile[] halves = {new Tile(0), new Tile(1)};
    Tile tile = halves[0];
    advance(tile, 0, count);
    if (count > 0) {
      loadProgram();
      load(tile, inputs);
    }
    long loadedAt = dma.freeAt();
    long computedAt = 0;
    while (tile.length() > 0) {
      // The DMA works in order, so a loaded tile's half of OutputBuf has been emptied too.
      long startAt = Math.max(computedAt, loadedAt);
      Tile next = halves[1 - tile.half()];
      advance(next, tile.first() + tile.length(), count);
      if (next.length() > 0) load(next, inputs);
      loadedAt = dma.freeAt();

      long before = activity.cycles;
      array.run(tile, activity);
      computedAt = startAt + activity.cycles - before;

      int width = map.format().bytes();
      int at = map.outputAt(tile.half());
      dma.store(map.output(), at, out, tile.first() * width, tile.length() * width, computedAt);
      tile = next;
    }
    return new Counters(
        count, dma.freeAt(), activity.counters(executable.pe().slots(), peCount), dma.traffic());
  }

  private void advance(Tile tile, long first, long count) {
    tile.moveTo(first, (int) Math.min(tileLength, count - first));
  }

  private void loadProgram() {
    dma.loadProgram(executable.programBytes());
    for (Table table : executable.tables()) {
      MemorySegment entries = MemorySegment.ofArray(table.first(table.length()));
      dma.load(entries, 0, map.hot(), executable.addressOf(table), (int) entries.byteSize());
    }
  }

  private void load(Tile tile, List<MemorySegment> inputs) {
    int width = map.format().bytes();
    for (int input = 0; input < inputs.size(); input++) {
      int at = map.inputAt(tile.half(), input);
      dma.load(inputs.get(input), tile.first() * width, map.cold(), at, tile.length() * width);
    }
  }
}
