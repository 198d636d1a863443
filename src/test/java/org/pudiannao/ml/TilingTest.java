package org.pudiannao.ml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.Engine;
import org.pudiannao.chip.MluCounters;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.chip.MluRun;
import org.pudiannao.chip.Probe;
import org.pudiannao.chip.Setting;
import org.pudiannao.mlu.Instruction;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Route;
import org.pudiannao.numeric.Format;

class TilingTest {
  private static final Tiler TILER = new Tiler(ChipConfig.DEFAULT);

  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void thePublishedKMeansExampleTakesItsCycles() {
    Sums sums = new Sums(new Shape(1024, 65_536, 16), 2, 2, false, 1);
    assertThat(TILER.best(sums)).isEqualTo(new Shape(128, 256, 16));
    MluCounters counters = nearest(sums, TILER.best(sums), Engine.FAST, new ArrayList<>());
    assertThat(counters.chip().array().instructions()).isEqualTo(2048);
    assertThat(counters.chip().array().bundles()).isEqualTo(4_194_304);
    // First the instructions and a block of each operand; last the pipeline, and a store.
    assertThat(counters.cycles()).isEqualTo((72 + 24 + 40) + 4_194_304 + (6 + 16));
  }

  @Test
  void theEnginesAgreeAndTheTrafficIsAsReckoned() {
    for (Shape shape : List.of(new Shape(150, 70, 20), new Shape(40, 37, 300))) {
      Sums sums = new Sums(shape, 2, 2, false, 3);
      List<float[]> results = new ArrayList<>();
      for (Shape tile : List.of(TILER.best(sums), TILER.untiled(sums))) {
        MluCounters counters = nearest(sums, tile, Engine.FAST, results);
        assertThat(nearest(sums, tile, Engine.INTERPRETER, results)).isEqualTo(counters);
        long program = counters.chip().array().instructions() * Instruction.BYTES;
        assertThat(counters.chip().dma().bytesIn()).isEqualTo(program + sums.operandBytes(tile));
      }
      assertThat(results).allSatisfy(one -> assertThat(one).isEqualTo(results.getFirst()));
    }
  }

  /** Whole numbers make every sum exact. The assembler checks that each block fits its buffer. */
  @Test
  void anyProductFitsAnyBuffersAndSurvivesPrinting() {
    for (int trial = 0; trial < 60; trial++) {
      ChipConfig config =
          ChipConfig.DEFAULT
              .with(Setting.HOT_BYTES, random.nextInt(128, 2000))
              .with(Setting.COLD_BYTES, random.nextInt(128, 4000))
              .with(Setting.OUTPUT_BYTES, random.nextInt(16, 2000))
              .with(Setting.FUS, random.nextInt(1, 20))
              .with(Setting.MLU_LANES, 1 << random.nextInt(5));
      Shape shape = new Shape(random.nextInt(1, 20), random.nextInt(1, 40), random.nextInt(1, 50));
      Matrix hot = wholes(shape.rows(), shape.depth());
      Matrix cold = wholes(shape.depth(), shape.columns());
      Matrix start = wholes(shape.rows(), 1).repeat(shape.rows(), shape.columns());
      Matrix out = Matrix.floats(shape.rows(), shape.columns());
      Tiler tiler = new Tiler(config);
      Sums sums = new Sums(shape, hot.format.bytes(), cold.format.bytes(), true, 0);
      Generator generator = new Generator(tiler, Route.DOT, hot, cold, start, out);
      MluProgram program =
          MluProgram.generated(generator.sums(sums, tiler.best(sums), Misc.BYPASS));
      try (Device device = Device.open(config, Engine.INTERPRETER)) {
        MluProgram assembled = MluProgram.assemble("printed", program.toAssembly());
        device.startMlu(new Probe()).execute(assembled, generator.memories);
      }
      for (int at = 0; at < out.array().length; at++) {
        int row = at / out.columns;
        float expected = start.get(row, 0);
        for (int i = 0; i < hot.columns; i++) {
          expected += hot.get(row, i) * cold.get(i, at % out.columns);
        }
        assertThat(out.array()[at]).isEqualTo(expected);
      }
    }
  }

  private Matrix wholes(int rows, int columns) {
    Format format = random.nextBoolean() ? Format.F16 : Format.F32;
    Matrix matrix =
        random.nextBoolean()
            ? new Matrix(format, rows, columns)
            : new Matrix(format, columns, rows).transposed();
    for (int i = 0; i < rows * columns; i++) {
      matrix.set(i / columns, i % columns, random.nextInt(-8, 9));
    }
    return matrix;
  }

  private static MluCounters nearest(Sums sums, Shape tile, Engine engine, List<float[]> results) {
    Shape shape = sums.shape();
    Matrix hot = normal(shape.rows(), shape.depth());
    Matrix cold = normal(shape.depth(), shape.columns());
    Matrix out = Matrix.floats(2 * sums.sorted(), shape.columns());
    Generator generator = new Generator(TILER, Route.DISTANCE, hot, cold, null, out);
    MluProgram program =
        MluProgram.generated(generator.sums(sums, tile, new Misc.Sort(sums.sorted(), 0)));
    try (Device device = Device.open(ChipConfig.DEFAULT, engine)) {
      MluRun run = device.startMlu(new Probe()).withThreads(2);
      assertThat(run.prepare(program)).isEqualTo(engine);
      results.add(out.array());
      return run.execute(program, generator.memories).counters();
    }
  }

  private static Matrix normal(int rows, int columns) {
    SplittableRandom random = new SplittableRandom(rows);
    Matrix matrix = new Matrix(Format.F16, rows, columns);
    for (int i = 0; i < rows * columns; i++) {
      matrix.set(i / columns, i % columns, (float) random.nextGaussian());
    }
    return matrix;
  }
}
