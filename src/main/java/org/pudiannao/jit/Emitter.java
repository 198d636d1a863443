package org.pudiannao.jit;

import static org.pudiannao.graph.Type.FLOAT;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.List;
import jdk.incubator.vector.VectorMask;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;

/** Writes a stage as one flat loop, a vector a turn, perhaps after one that takes several. */
final class Emitter {
  private static final int ALL_LANES = -1;

  private final Graph graph;
  private final Stage stage;
  private final Scratch scratch;
  private final Memory memory;
  private final CodeBuilder code;
  private final VectorCalls vectors;
  private final Locals locals;
  private final Lowering lowering;
  private final int done;
  private final int tally;

  /** The tally with this turn's counts, which stand only if no lane faults. */
  private final int newTally;

  private Emitter(Graph graph, Stage stage, Scratch scratch, Memory memory, VectorCalls vectors) {
    this.graph = graph;
    this.stage = stage;
    this.scratch = scratch;
    this.memory = memory;
    this.vectors = vectors;
    this.code = vectors.code();
    this.done = code.allocateLocal(TypeKind.INT);
    this.tally = code.allocateLocal(TypeKind.INT);
    this.newTally = code.allocateLocal(TypeKind.INT);
    this.locals = new Locals(vectors, scratch, memory, done);
    this.lowering = new Lowering(vectors, locals);
  }

  static BodyClass emit(
      Graph graph, Stage stage, Scratch scratch, Memory memory, int lanes, int ways) {
    return new BodyClass(
        (code, data) ->
            new Emitter(graph, stage, scratch, memory, new VectorCalls(code, lanes, data))
                .method(ways));
  }

  private void method(int ways) {
    // Training makes many empty calls; leaving here, they do not make the loop look short.
    Label work = code.newLabel();
    code.iload(Locals.COUNT).ifne(work).lconst_0().lreturn().labelBinding(work);
    for (int operand = Locals.FIRST_INPUT; operand <= Locals.OUTPUT; operand += 2) {
      memory.declare(vectors, operand);
    }
    code.iconst_0().istore(done).iconst_0().istore(tally);
    if (ways > 1) loop(ways);
    loop(1);
    code.iload(tally).i2l().loadConstant(Integer.SIZE).lshl().iload(done).i2l().lor().lreturn();
  }

  /** Goes on while a whole turn is left, and none of its lanes faults. */
  private void loop(int ways) {
    locals.startLoop(ways);
    int stride = ways * vectors.lanes();
    int limit = code.allocateLocal(TypeKind.INT);
    code.iload(Locals.COUNT).loadConstant(stride - 1).isub().istore(limit);
    Label exit = code.newLabel();
    Label top = code.newBoundLabel();
    code.iload(done).iload(limit).if_icmpge(exit);
    code.iload(tally).istore(newTally);
    if (memory == Memory.NATIVE) touchOperands();
    // The output may be an input, so inputs are read before an early write.
    for (Node node : graph.nodes()) {
      if (node.kind() instanceof Node.Input && scratch.writesEarly()) {
        locals.inEachWay(
            _ -> {
              locals.load(node);
              code.pop();
            });
      }
    }
    emit(stage.steps(), ALL_LANES, 1);
    if (stage.last() && !graph.fault().isConstant(0)) {
      locals.inEachWay(
          way -> {
            locals.load(graph.fault());
            if (way > 0) vectors.call(VectorMask.class, "or", VectorMask.class);
          });
      countAgainstBar(0);
      code.if_icmpgt(exit);
    }
    if (stage.last() && !scratch.writesEarly())
      locals.inEachWay(_ -> locals.output(graph.result()));
    code.iload(newTally).istore(tally).iinc(done, stride).goto_(top).labelBinding(exit);
  }

  /**
   * Loads each segment and drops the vector, so that the JVM meets the test of its owner thread
   * before any branch, and splits the loop on it. Met later, the JVM bets that there is an owner,
   * loses, and compiles the same bet again without end.
   */
  private void touchOperands() {
    for (int operand = Locals.FIRST_INPUT; operand <= Locals.OUTPUT; operand += 2) {
      if (graph.arity() == 1 && operand != Locals.FIRST_INPUT && operand != Locals.OUTPUT) continue;
      memory.load(vectors, operand, done, 0);
      code.pop();
    }
  }

  /** Writes the steps of a block whose lanes are in the local variable {@code mask}. */
  private void emit(List<Step> steps, int mask, int depth) {
    for (Step step : steps) {
      switch (step) {
        case Step.Block block -> guard(block, mask, depth);
        case Step.Compute(Node node) when node.kind() instanceof Node.Count(int weight) ->
            locals.inEachWay(_ -> count(node.operands(), weight));
        case Step.Compute(Node node) -> locals.inEachWay(_ -> compute(node));
      }
    }
  }

  private void compute(Node node) {
    lowering.emit(node);
    locals.store(node);
    publish(node, node);
  }

  private void publish(Node node, Node value) {
    locals.keep(node, value);
    if (node == graph.result() && scratch.writesEarly()) locals.output(value);
  }

  private void count(List<Node> predicates, int weight) {
    if (predicates.size() == 1 && predicates.getFirst().isConstant(1)) {
      code.loadConstant(vectors.lanes());
    } else {
      for (int i = 0; i < predicates.size(); i++) {
        locals.loadMask(predicates.get(i), FLOAT);
        if (i > 0) vectors.call(VectorMask.class, "and", VectorMask.class);
      }
      vectors.call(VectorMask.class, "trueCount");
    }
    code.loadConstant(weight).imul().iload(newTally).iadd().istore(newTally);
  }

  private void guard(Step.Block block, int outerMask, int depth) {
    block.otherwise().forEach(this::publish);
    boolean narrowing = outerMask != ALL_LANES;
    if (narrowing) code.aload(outerMask);
    for (Arm arm : block.path()) {
      locals.loadMask(arm.condition(), FLOAT);
      if (!arm.holds()) vectors.call(VectorMask.class, "not");
      if (narrowing) vectors.call(VectorMask.class, "and", VectorMask.class);
      narrowing = true;
    }
    int mask = code.allocateLocal(TypeKind.REFERENCE);
    code.dup().astore(mask);
    Label skip = code.newLabel();
    countAgainstBar(depth);
    code.if_icmple(skip);
    locals.inBlock(() -> emit(block.body(), mask, depth + 1));
    code.labelBinding(skip);
  }

  /** Replaces the mask on the stack by its number of lanes, and pushes the bar for this depth. */
  private void countAgainstBar(int depth) {
    vectors.call(VectorMask.class, "trueCount");
    code.aload(Locals.BARS).loadConstant(depth).iaload();
  }
}
