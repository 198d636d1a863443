package org.pudiannao.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.graph.Type;
import org.pudiannao.host.Host;

/**
 * An emitted loop in the shape of a matrix product. It holds some vectors of a right matrix, and
 * for each row of a left one, updates one vector of sums from them and from that row's scalars.
 */
public final class RowLoop {
  /** A vector of floats in the emitted code. */
  public record Value(int slot) {}

  private static final int LEFT = 1;
  private static final int RIGHT = 3;
  private static final int SUMS = 5;
  private static final int ROWS = 7;
  private static final int STRIDES = 8;

  private final Body body;

  /**
   * Emits a loop. The function writes what comes before it, and gives what writes one turn, which
   * in turn gives the new sums.
   */
  public RowLoop(Function<Writer, Supplier<Value>> loop) {
    body =
        new BodyClass((code, data) -> new Writer(new VectorCalls(code, Host.lanes(), data), loop))
            .load();
  }

  /** The strides are the distances between rows in the left matrix, the right one and the sums. */
  public void run(
      float[] left,
      int leftAt,
      float[] right,
      int rightAt,
      float[] sums,
      int sumsAt,
      int rows,
      int[] strides) {
    body.run(left, leftAt, right, rightAt, sums, sumsAt, rows, strides, strides, strides);
  }

  /** Writes one operation a call. */
  public static final class Writer {
    private final VectorCalls calls;
    private final CodeBuilder code;
    private final int rightStride;
    private final Map<List<?>, Value> constants = new HashMap<>();

    private Writer(VectorCalls calls, Function<Writer, Supplier<Value>> loop) {
      this.calls = calls;
      this.code = calls.code();
      for (int array : new int[] {LEFT, RIGHT, SUMS}) {
        code.aload(array).checkcast(VectorCalls.describe(float[].class)).astore(array);
      }
      int leftStride = stride(0);
      rightStride = stride(1);
      int sumsStride = stride(2);
      Supplier<Value> turn = loop.apply(this);
      Label end = code.newLabel();
      Label start = code.newBoundLabel();
      code.iload(ROWS).ifle(end);
      code.aload(turn.get().slot());
      calls.intoArray(Type.FLOAT, () -> code.aload(SUMS).iload(SUMS + 1));
      code.iload(LEFT + 1).iload(leftStride).iadd().istore(LEFT + 1);
      code.iload(SUMS + 1).iload(sumsStride).iadd().istore(SUMS + 1);
      code.iinc(ROWS, -1).goto_(start).labelBinding(end).lconst_0().lreturn();
    }

    /** A scalar of this turn's row, in every lane. */
    public Value left(int column) {
      calls.species(Type.FLOAT);
      code.aload(LEFT).iload(LEFT + 1).loadConstant(column).iadd().faload();
      calls.call(FloatVector.class, "broadcast", VectorSpecies.class, float.class);
      return keep();
    }

    public Value right(int row) {
      calls.species(Type.FLOAT);
      code.aload(RIGHT).iload(rightStride).loadConstant(row).imul().iload(RIGHT + 1).iadd();
      calls.fromArray(Type.FLOAT);
      return keep();
    }

    /** This turn's sums, as they were. */
    public Value sums() {
      calls.species(Type.FLOAT);
      code.aload(SUMS).iload(SUMS + 1);
      calls.fromArray(Type.FLOAT);
      return keep();
    }

    public Value constant(float value) {
      return constant(Type.FLOAT, value);
    }

    /** Applies one of the {@code VectorOperators}, such as ADD, to floats. */
    public Value floats(String operator, Value a, Value b) {
      code.aload(a.slot());
      calls.operator(operator);
      code.aload(b.slot());
      calls.call(FloatVector.class, "lanewise", VectorOperators.Binary.class, Vector.class);
      return keep();
    }

    /** Applies such operators in turn to a value's bits, each with a constant's, as ints. */
    public Value bits(Value a, List<String> operators, float... constants) {
      code.aload(a.slot());
      calls.reinterpret(Type.FLOAT, Type.INT);
      for (int i = 0; i < constants.length; i++) {
        calls.operator(operators.get(i));
        code.aload(constant(Type.INT, constants[i]).slot());
        calls.call(IntVector.class, "lanewise", VectorOperators.Binary.class, Vector.class);
      }
      calls.reinterpret(Type.INT, Type.FLOAT);
      return keep();
    }

    public Value fma(Value a, Value b, Value c) {
      code.aload(a.slot());
      calls.operator("FMA");
      code.aload(b.slot()).aload(c.slot());
      calls.call(
          FloatVector.class, "lanewise", VectorOperators.Ternary.class, Vector.class, Vector.class);
      return keep();
    }

    /** {@code then} where a comparison, such as LT, holds between a and b. */
    public Value select(String comparison, Value a, Value b, Value then, Value otherwise) {
      code.aload(otherwise.slot()).aload(then.slot()).aload(a.slot());
      calls.operator(comparison);
      code.aload(b.slot());
      calls.call(FloatVector.class, "compare", VectorOperators.Comparison.class, Vector.class);
      calls.blend(Type.FLOAT);
      return keep();
    }

    /** Each is made once, since every call brings the JVM nearer to its limit on inlining. */
    private Value constant(Type type, float value) {
      return constants.computeIfAbsent(
          List.of(type, value),
          _ -> {
            calls.broadcast(type, Float.floatToRawIntBits(value));
            return keep();
          });
    }

    private int stride(int index) {
      int slot = code.allocateLocal(TypeKind.INT);
      code.aload(STRIDES).loadConstant(index).iaload().istore(slot);
      return slot;
    }

    private Value keep() {
      int slot = code.allocateLocal(TypeKind.REFERENCE);
      code.astore(slot);
      return new Value(slot);
    }
  }
}
