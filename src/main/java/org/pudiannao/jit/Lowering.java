package org.pudiannao.jit;

import static org.pudiannao.graph.Type.FLOAT;
import static org.pudiannao.graph.Type.INT;

import java.lang.classfile.CodeBuilder;
import java.util.List;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.host.Host;

/**
 * Each operation as calls to the Vector API. The calls are direct: helper methods over vectors
 * would run into the JVM's inlining limits, and every vector would then be allocated.
 */
final class Lowering {
  private final VectorCalls vectors;
  private final CodeBuilder code;
  private final Locals locals;

  Lowering(VectorCalls vectors, Locals locals) {
    this.vectors = vectors;
    this.code = vectors.code();
    this.locals = locals;
  }

  /** Whether the node passes its operands through the scratch array. */
  static boolean spills(Node node, int lanes) {
    return gathers(node, lanes) || node.is(Op.IDIV) || node.is(Op.IREM) || node.is(Op.FREM);
  }

  static boolean gathers(Node node, int lanes) {
    return node.kind() instanceof Node.Lookup(Table table) && isGathered(table, lanes);
  }

  /** Leaves the node's value on the stack. */
  void emit(Node node) {
    if (node.kind() instanceof Node.Lookup(Table table)) {
      lookUp(table, node.operand(0));
      return;
    }
    Op op = ((Node.Apply) node.kind()).op();
    switch (op) {
      case FADD, IADD -> lanewise("ADD", node);
      case FSUB, ISUB -> lanewise("SUB", node);
      case FMUL, IMUL -> lanewise("MUL", node);
      case FDIV -> lanewise("DIV", node);
      case FSQRT -> lanewise("SQRT", node);
      case FNEG -> lanewise("NEG", node);
      case FABS, IABS -> lanewise("ABS", node);
      case IMIN -> lanewise("MIN", node);
      case IMAX -> lanewise("MAX", node);
      case FMA, AND, OR, XOR -> lanewise(op.name(), node);
      case FMIN, FMAX -> extreme(node, op == Op.FMIN);
      case SHL -> shift("LSHL", node);
      case SHR -> shift("ASHR", node);
      case USHR -> shift("LSHR", node);
      case FREM, IDIV, IREM -> laneByLane(op, node);
      case I2F, F2I -> convert(op, node.operand(0));
      case AS_INT, AS_FLOAT -> loadAs(op.result(), node.operand(0));
      case FLT, ILT -> compare("LT", node.operand(0), node.operand(1));
      case FLE -> compare("LE", node.operand(0), node.operand(1));
      case FEQ, IEQ -> compare("EQ", node.operand(0), node.operand(1));
      case PAND, POR, PNOT -> logic(op, node);
      case FSEL, ISEL -> {
        locals.load(node.operand(2));
        locals.load(node.operand(1));
        locals.loadMask(node.operand(0), node.type());
        vectors.blend(node.type());
      }
    }
  }

  private void lanewise(String operator, Node node) {
    Class<?> holder = VectorCalls.holder(node.type());
    List<Node> operands = node.operands();
    locals.load(operands.getFirst());
    vectors.operator(operator);
    operands.subList(1, operands.size()).forEach(locals::load);
    switch (operands.size()) {
      case 1 -> vectors.call(holder, "lanewise", VectorOperators.Unary.class);
      case 2 -> vectors.call(holder, "lanewise", VectorOperators.Binary.class, Vector.class);
      default ->
          vectors.call(
              holder, "lanewise", VectorOperators.Ternary.class, Vector.class, Vector.class);
    }
  }

  /** Java's rules for NaN and −0 take seven instructions; against most constants, two will do. */
  private void extreme(Node node, boolean least) {
    int side = node.operand(0).isConstant() ? 0 : 1;
    Node limit = node.operand(side);
    Node value = node.operand(1 - side);
    if (limit.isConstant(0)
        || (limit.isConstant() && Math.abs(Float.intBitsToFloat(limit.bits())) > 0)) {
      locals.load(value);
      locals.load(limit);
      if (least) compare("LT", limit, value);
      else compare("LE", value, limit);
      vectors.blend(FLOAT);
    } else {
      lanewise(least ? "MIN" : "MAX", node);
    }
  }

  private void shift(String operator, Node node) {
    if (!node.operand(1).isConstant()) {
      lanewise(operator, node);
      return;
    }
    locals.load(node.operand(0));
    vectors.showClass(INT);
    vectors.operator(operator);
    code.loadConstant(node.operand(1).bits());
    vectors.call(IntVector.class, "lanewise", VectorOperators.Binary.class, int.class);
  }

  private void convert(Op op, Node operand) {
    locals.load(operand);
    vectors.showClass(operand.type());
    vectors.operator(op.name());
    code.iconst_0();
    vectors.call(Vector.class, "convert", VectorOperators.Conversion.class, int.class);
    code.checkcast(VectorCalls.describe(VectorCalls.holder(op.result())));
  }

  private void compare(String operator, Node left, Node right) {
    locals.load(left);
    vectors.operator(operator);
    locals.load(right);
    Class<?> holder = VectorCalls.holder(left.type());
    vectors.call(holder, "compare", VectorOperators.Comparison.class, Vector.class);
  }

  private void logic(Op op, Node node) {
    node.operands().forEach(operand -> locals.loadMask(operand, Locals.flavour(node)));
    if (op == Op.PNOT) vectors.call(VectorMask.class, "not");
    else vectors.call(VectorMask.class, op == Op.PAND ? "and" : "or", VectorMask.class);
  }

  /** Up to two vectors of table are permuted, which every vector unit can do; more are gathered. */
  private void lookUp(Table table, Node index) {
    int lanes = vectors.lanes();
    int[] entries = table.first(Math.max(table.span(), lanes));
    if (isGathered(table, lanes)) {
      wrapped(table, index);
      spill(0);
      gather(entries);
    } else {
      permute(entries, 0, index);
      for (int from = lanes; from < entries.length; from += lanes) {
        permute(entries, from, index);
        wrapped(table, index);
        vectors.operator("GT");
        vectors.broadcast(INT, from - 1);
        vectors.call(IntVector.class, "compare", VectorOperators.Comparison.class, Vector.class);
        vectors.blend(INT);
      }
    }
    vectors.reinterpret(INT, table.type());
  }

  /** Pushes the entries at the indices in the scratch array's first vector. */
  private void gather(int[] entries) {
    if (Host.hasGather()) {
      vectors.species(INT);
      vectors.constant(entries);
      code.iconst_0().aload(Locals.SCRATCH).iconst_0();
      Class<?>[] types = {VectorSpecies.class, int[].class, int.class, int[].class, int.class};
      vectors.call(IntVector.class, "fromArray", types);
    } else {
      vectors.constant(entries);
      code.aload(Locals.SCRATCH).loadConstant(vectors.lanes());
      vectors.call(Lowering.class, "gatherLanes", int[].class, int[].class, int.class);
      unspill();
    }
  }

  /** Called by emitted code: replaces those indices by their entries. */
  public static void gatherLanes(int[] entries, int[] scratch, int lanes) {
    for (int i = 0; i < lanes; i++) scratch[i] = entries[scratch[i]];
  }

  private static boolean isGathered(Table table, int lanes) {
    return table.span() > 2 * lanes;
  }

  /** Picks from one vector of entries, by the index modulo its length. */
  private void permute(int[] entries, int from, Node index) {
    locals.load(index);
    vectors.species(INT);
    vectors.constant(entries);
    code.loadConstant(from);
    vectors.fromArray(INT);
    vectors.call(IntVector.class, "selectFrom", Vector.class);
  }

  private void wrapped(Table table, Node index) {
    locals.load(index);
    vectors.operator("AND");
    vectors.broadcast(INT, table.span() - 1);
    vectors.call(IntVector.class, "lanewise", VectorOperators.Binary.class, Vector.class);
  }

  /** For operations that no vector unit has. */
  private void laneByLane(Op op, Node node) {
    for (int i = 0; i < 2; i++) {
      loadAs(INT, node.operand(i));
      spill(i * vectors.lanes());
    }
    vectors.field(Op.class, op.name());
    code.aload(Locals.SCRATCH).loadConstant(vectors.lanes());
    vectors.call(Lowering.class, "applyToLanes", Op.class, int[].class, int.class);
    unspill();
    vectors.reinterpret(INT, node.type());
  }

  /** Called by emitted code: combines the scratch array's first two vectors into the first. */
  public static void applyToLanes(Op op, int[] scratch, int lanes) {
    for (int i = 0; i < lanes; i++) {
      scratch[i] = op.apply(scratch[i], scratch[lanes + i], 0);
    }
  }

  private void loadAs(Type type, Node node) {
    locals.load(node);
    vectors.reinterpret(node.type(), type);
  }

  private void unspill() {
    vectors.species(INT);
    code.aload(Locals.SCRATCH).iconst_0();
    vectors.fromArray(INT);
  }

  private void spill(int offset) {
    vectors.intoArray(INT, () -> code.aload(Locals.SCRATCH).loadConstant(offset));
  }
}
