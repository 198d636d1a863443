package org.pudiannao.ml;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.Device;
import org.pudiannao.chip.MluProgram;
import org.pudiannao.chip.MluRun;
import org.pudiannao.chip.Setting;
import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Program;
import org.pudiannao.mlu.Route;
import org.pudiannao.numeric.Format;
import org.pudiannao.vecmath.VecMath;

/** The chip as the techniques see it: operations on whole matrices, each a generated program. */
final class Machine {
  /** A 16-bit Acc counts exactly to twice this. The ALU joins the pieces of a longer sum. */
  private static final int LONGEST_HALF_SUM = 1024;

  /** Beyond this, exp(−x) is under 2⁻²³. */
  private static final double DECAYED = 16;

  /** The format of the MLU's operands, in which large ones are best stored. */
  final Format narrow;

  /** That of the Counter, Acc and Misc. */
  final Format wide;

  final Ledger ledger;
  final Learner.Listener listener;
  private final Device device;
  private final MluRun run;
  private final Tiler tiler;
  private final Map<Sums, Shape> tiles = new HashMap<>();

  Machine(Device device, MluRun run, Learner.Listener listener) {
    this.device = device;
    this.run = run;
    this.listener = listener;
    narrow = device.config().mlu().narrow();
    wide = device.config().mlu().wide();
    tiler = new Tiler(device.config());
    ledger = new Ledger(run.counters());
  }

  void enter(Phase phase) {
    ledger.enter(phase);
  }

  /** Sums over each hot row with each cold column. */
  Matrix sums(Route route, Matrix hot, Matrix cold) {
    return sums(route, hot, cold, Matrix.floats(hot.rows, cold.columns));
  }

  /** Likewise, into f32 memory. */
  Matrix sums(Route route, Matrix hot, Matrix cold, Matrix out) {
    int piece = wide == Format.F16 ? LONGEST_HALF_SUM : hot.columns;
    for (int from = 0; from < hot.columns; from += piece) {
      int depth = Math.min(piece, hot.columns - from);
      Matrix part = from == 0 ? out : Matrix.floats(out.rows, out.columns);
      sums(route, hot.columns(from, depth), cold.rows(from, depth), null, Misc.BYPASS, part);
      if (from > 0) update(out, Route.ALU_ADD, part);
    }
    return out;
  }

  /** Likewise, starting from other values than zero, and through Misc. */
  Matrix sums(Route route, Matrix hot, Matrix cold, @Nullable Matrix start, Misc misc, Matrix out) {
    Shape shape = new Shape(hot.rows, cold.columns, hot.columns);
    Sums sums =
        new Sums(shape, hot.format.bytes(), cold.format.bytes(), start != null, sorted(misc));
    run(new Generator(tiler, route, hot, cold, start, out), sums, misc);
    return out;
  }

  /** For each cold column, the k least distances to a hot row, and below them those rows. */
  Matrix nearest(Matrix hot, Matrix cold, int k) {
    Matrix out = Matrix.floats(2 * k, cold.columns);
    return sums(Route.DISTANCE, hot, cold, null, new Misc.Sort(k, 0), out);
  }

  /** Each column's least value, and below it the first row that has it. */
  Matrix least(Matrix values) {
    return misc(values, new Misc.Sort(1, 0), Matrix.floats(2, values.columns));
  }

  /** Below each column's greatest value, negated, the first row that has it. */
  Matrix greatest(Matrix values) {
    return least(negated(values));
  }

  Matrix misc(Matrix values, Misc misc, Matrix out) {
    Sums sums = new Sums(new Shape(values.rows, values.columns, 1), 0, 0, true, sorted(misc));
    run(new Generator(tiler, Route.PASS, null, null, values, out), sums, misc);
    return out;
  }

  /** exp(−rate·x), for x from 0. */
  Misc.Table decay(double rate) {
    int segments = device.config().get(Setting.MLU_SEGMENTS);
    return Misc.Table.of(x -> Math.exp(-rate * x), 0, DECAYED / rate, segments);
  }

  Matrix alu(Matrix first, Route route, Matrix second) {
    return alu(first, route, second, Matrix.floats(first.rows, first.columns));
  }

  Matrix alu(@Nullable Matrix first, Route route, Matrix second, Matrix out) {
    return elements(new Generator(tiler, route, null, second, first, out), out);
  }

  Matrix update(Matrix target, Route route, Matrix second) {
    return alu(target, route, second, target);
  }

  /** {@code base + factor · scaled}, with a factor for each row. */
  Matrix addScaled(Matrix base, Matrix factors, Matrix scaled, Matrix out) {
    return elements(new Generator(tiler, Route.ALU_MUL_ADD, factors, scaled, base, out), out);
  }

  Matrix addScaled(Matrix base, double factor, Matrix scaled, Matrix out) {
    return addScaled(base, Matrix.constant(Format.F32, (float) factor, out.rows, 1), scaled, out);
  }

  /** Adds a matrix product to {@code sums}, in the ALUs, which are slow but round only to f32. */
  Matrix addProduct(Matrix sums, Matrix left, Matrix right) {
    for (int i = 0; i < right.rows; i++) {
      addScaled(sums, left.columns(i, 1), right.row(i).repeat(sums.rows, sums.columns), sums);
    }
    return sums;
  }

  Matrix negated(Matrix values) {
    return alu(values, Route.ALU_MUL, like(values, -1));
  }

  /** Replaces values with their natural logarithms, on the PE array. */
  void log(float[] values) {
    ledger.book(run.apply(VecMath.LOG, values).counters(), 0);
  }

  /** One value, in the shape of a matrix. */
  static Matrix like(Matrix shape, float value) {
    return Matrix.constant(Format.F32, value, shape.rows, shape.columns);
  }

  private static int sorted(Misc misc) {
    return misc instanceof Misc.Sort sort ? sort.k() : 0;
  }

  private void run(Generator generator, Sums sums, Misc misc) {
    Shape tile = tiles.computeIfAbsent(sums, tiler::best);
    long saved = sums.operandBytes(tiler.untiled(sums)) - sums.operandBytes(tile);
    run(generator, generator.sums(sums, tile, misc), saved);
  }

  private Matrix elements(Generator generator, Matrix out) {
    run(generator, generator.elements(out.rows, out.columns), 0);
    return out;
  }

  private void run(Generator generator, Program generated, long savedBytes) {
    MluProgram program = MluProgram.generated(generated);
    long before = run.counters().cycles();
    run.execute(program, generator.memories);
    if (ledger.book(run.counters(), savedBytes) > 0) {
      throw new OverflowException(ledger.phaseName(), device.config().precision());
    }
    listener.ran(program, run.counters().cycles() - before);
  }
}
