package org.pudiannao.jit;

import static org.pudiannao.graph.Type.FLOAT;
import static org.pudiannao.graph.Type.INT;
import static org.pudiannao.graph.Type.PREDICATE;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import org.pudiannao.graph.Arm;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Node;

/** Writes a stage as a hidden class with one flat loop, a vector a turn. */
final class Emitter {
  private static final MethodTypeDesc RUN = MethodTypeDesc.ofDescriptor("([FI[FI[FII[I[I)J");

  // The local variables of Body.run's parameters; each float array is followed by its offset.
  private static final int FIRST_INPUT = 1;
  private static final int OUTPUT = 5;
  private static final int COUNT = 7;
  private static final int BARS = 8;
  static final int SCRATCH = 9;

  private static final int ALL_LANES = -1;

  private final Graph graph;
  private final Stage stage;
  private final Scratch scratch;
  private final CodeBuilder code;
  private final VectorCalls vectors;
  private final Locals locals;
  private final Lowering lowering;
  private final int done;
  private final int tally;

  private Emitter(
      Graph graph, Stage stage, Scratch scratch, VectorCalls vectors, List<int[]> tables) {
    this.graph = graph;
    this.stage = stage;
    this.scratch = scratch;
    this.vectors = vectors;
    this.code = vectors.code();
    this.locals = new Locals(vectors);
    this.lowering = new Lowering(vectors, locals, tables);
    this.done = code.allocateLocal(TypeKind.INT);
    this.tally = code.allocateLocal(TypeKind.REFERENCE);
  }

  static Body emit(Graph graph, Stage stage, Scratch scratch, int lanes) {
    List<int[]> tables = new ArrayList<>();
    byte[] bytes =
        classWith(
            code ->
                new Emitter(graph, stage, scratch, new VectorCalls(code, lanes), tables).loop());
    try {
      Class<?> emitted =
          MethodHandles.lookup().defineHiddenClassWithClassData(bytes, tables, true).lookupClass();
      return (Body) emitted.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the emitted class", e);
    }
  }

  private static byte[] classWith(Consumer<CodeBuilder> run) {
    String init = ConstantDescs.INIT_NAME;
    Consumer<CodeBuilder> constructor =
        code ->
            code.aload(0)
                .invokespecial(ConstantDescs.CD_Object, init, ConstantDescs.MTD_void)
                .return_();
    return ClassFile.of()
        .build(
            ClassDesc.of(Emitter.class.getPackageName(), "Emitted"),
            type ->
                type.withFlags(ClassFile.ACC_FINAL)
                    .withInterfaceSymbols(VectorCalls.describe(Body.class))
                    .withMethodBody(init, ConstantDescs.MTD_void, ClassFile.ACC_PUBLIC, constructor)
                    .withMethodBody("run", RUN, ClassFile.ACC_PUBLIC, run));
  }

  private void loop() {
    boolean last = !stage.results().isEmpty();
    boolean tallies = last && !graph.tally().isConstant();
    List<Node> needs = stage.needs();
    for (Node node : needs) {
      if (node.isConstant()) set(node, node.bits());
    }
    if (tallies) {
      vectors.broadcast(INT, 0);
      code.astore(tally);
    }
    code.iconst_0().istore(done).iinc(COUNT, 1 - vectors.lanes());
    Label exit = code.newLabel();
    Label top = code.newBoundLabel();
    code.iload(done).iload(COUNT).if_icmpge(exit);

    needs.stream().filter(node -> !node.isConstant()).forEach(this::fetch);
    emit(stage.steps(), ALL_LANES, 1);
    stage.defined().stream().filter(scratch::holds).forEach(this::handOn);
    if (last) deliver(exit);
    if (tallies) {
      code.aload(tally);
      locals.load(graph.tally());
      vectors.call(IntVector.class, "add", Vector.class);
      code.astore(tally);
    }
    code.iinc(done, vectors.lanes()).goto_(top).labelBinding(exit);

    if (tallies) {
      code.aload(tally);
      vectors.operator("ADD");
      vectors.call(IntVector.class, "reduceLanes", VectorOperators.Associative.class);
    } else {
      code.iload(done).loadConstant(last ? graph.tally().bits() : 0).imul();
    }
    code.i2l().loadConstant(Integer.SIZE).lshl().iload(done).i2l().lor().lreturn();
  }

  /** Loads an input, or a value from an earlier stage. */
  private void fetch(Node node) {
    if (node.kind() instanceof Node.Input(int index)) {
      vectors.species(FLOAT);
      element(FIRST_INPUT + 2 * index);
      vectors.fromArray(FLOAT);
    } else {
      vectors.species(INT);
      scratchElement(node);
      vectors.fromArray(INT);
      if (node.type() == PREDICATE) vectors.nonZero(Locals.flavour(node));
      else vectors.reinterpret(INT, node.type());
    }
    locals.store(node);
  }

  private void handOn(Node node) {
    if (node.type() == PREDICATE) {
      vectors.broadcast(INT, 0);
      vectors.broadcast(INT, 1);
      locals.loadMask(node, INT);
      vectors.blend(INT);
    } else {
      locals.load(node);
      vectors.reinterpret(node.type(), INT);
    }
    scratchElement(node);
    vectors.intoArray(INT);
  }

  private void deliver(Label onFault) {
    if (!graph.fault().isConstant(0)) {
      locals.load(graph.fault());
      countAgainstBar(0);
      code.if_icmpgt(onFault);
    }
    locals.load(graph.result());
    element(OUTPUT);
    vectors.intoArray(FLOAT);
  }

  private void element(int array) {
    code.aload(array).iload(array + 1).iload(done).iadd();
  }

  private void scratchElement(Node node) {
    code.aload(SCRATCH).loadConstant(scratch.offset(node)).iload(done).iadd();
  }

  /** Writes the steps of a block whose lanes are in the local variable {@code mask}. */
  private void emit(List<Step> steps, int mask, int depth) {
    for (Step step : steps) {
      switch (step) {
        case Step.Compute(Node node) -> {
          lowering.emit(node);
          locals.store(node);
        }
        case Step.Block block -> guard(block, mask, depth);
      }
    }
  }

  private void guard(Step.Block block, int outerMask, int depth) {
    for (Node node : usedOutside(block)) {
      Node otherwise = block.otherwise().get(node);
      if (otherwise == null) {
        set(node, 0);
      } else {
        locals.load(otherwise);
        locals.store(node);
      }
    }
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
    emit(block.body(), mask, depth + 1);
    code.labelBinding(skip);
  }

  private List<Node> usedOutside(Step.Block block) {
    Set<Node> inside = new HashSet<>(block.defined());
    Set<Node> used = new HashSet<>(stage.results());
    used.addAll(stage.conditions());
    for (Node node : stage.defined()) {
      if (!inside.contains(node)) used.addAll(node.operands());
    }
    return block.defined().stream()
        .filter(node -> used.contains(node) || scratch.holds(node))
        .toList();
  }

  private void set(Node node, int bits) {
    if (node.type() == PREDICATE) {
      vectors.broadcast(INT, bits);
      vectors.nonZero(Locals.flavour(node));
    } else {
      vectors.broadcast(node.type(), bits);
    }
    locals.store(node);
  }

  /** Replaces the mask on the stack by its number of lanes, and pushes the bar for this depth. */
  private void countAgainstBar(int depth) {
    vectors.call(VectorMask.class, "trueCount");
    code.aload(BARS).loadConstant(depth).iaload();
  }
}
