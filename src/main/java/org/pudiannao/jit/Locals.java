package org.pudiannao.jit;

import static org.pudiannao.graph.Type.FLOAT;
import static org.pudiannao.graph.Type.INT;
import static org.pudiannao.graph.Type.PREDICATE;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;

/** Where the emitted method keeps each node: in a local variable, and in scratch if it must. */
final class Locals {
  // Body.run's parameters, each operand followed by its offset.
  static final int FIRST_INPUT = 1;
  static final int OUTPUT = 5;
  static final int COUNT = 7;
  static final int BARS = 8;
  static final int SCRATCH = 9;
  static final int PARAMETERS = 10;

  private final VectorCalls vectors;
  private final CodeBuilder code;
  private final Scratch scratch;
  private final Memory memory;
  private final int done;
  private Map<Place, Integer> slots = new HashMap<>();
  private int ways = 1;
  private int way;

  /** A node in one of a turn's vectors. Constants and parameters are the same in all. */
  private record Place(Node node, int way) {}

  /** {@code done} is the local variable that counts the elements finished. */
  Locals(VectorCalls vectors, Scratch scratch, Memory memory, int done) {
    this.vectors = vectors;
    this.code = vectors.code();
    this.scratch = scratch;
    this.memory = memory;
    this.done = done;
  }

  /** The lane type of a predicate's mask: that of its first comparison. */
  static Type flavour(Node predicate) {
    Node first = predicate;
    while (first.isLogic()) first = first.operand(0);
    return first.is(Op.ILT) || first.is(Op.IEQ) ? INT : FLOAT;
  }

  /** Forgets all variables, for a loop that takes this many vectors a turn. */
  void startLoop(int vectorsATurn) {
    slots.clear();
    ways = vectorsATurn;
  }

  /** Writes the same code for each of a turn's vectors. */
  void inEachWay(IntConsumer body) {
    for (way = 0; way < ways; way++) body.accept(way);
    way = 0;
  }

  private Place place(Node node) {
    boolean uniform = node.operands().isEmpty() && !(node.kind() instanceof Node.Input);
    return new Place(node, uniform ? 0 : way);
  }

  /** Writes code that may be skipped, and then forgets the variables that it set. */
  void inBlock(Runnable body) {
    Map<Place, Integer> outer = new HashMap<>(slots);
    body.run();
    slots = outer;
  }

  void load(Node node) {
    Integer slot = slots.get(place(node));
    if (slot != null) {
      code.aload(slot);
    } else {
      fetch(node);
      code.dup();
      store(node);
    }
  }

  /** Loads a predicate as a mask for lanes of the given type. */
  void loadMask(Node predicate, Type lanes) {
    load(predicate);
    vectors.castMask(flavour(predicate), lanes);
  }

  void store(Node node) {
    int slot = code.allocateLocal(TypeKind.REFERENCE);
    slots.put(place(node), slot);
    code.astore(slot);
  }

  /** Puts {@code value} where code outside this block or stage will look for {@code node}. */
  void keep(Node node, Node value) {
    if (!scratch.holds(node)) return;
    if (node.type() == PREDICATE) {
      vectors.broadcast(INT, 0);
      vectors.broadcast(INT, 1);
      loadMask(value, INT);
      vectors.blend(INT);
    } else {
      load(value);
      vectors.reinterpret(node.type(), INT);
    }
    vectors.intoArray(INT, () -> scratchElement(node));
  }

  void output(Node value) {
    load(value);
    memory.store(vectors, OUTPUT, done, way * vectors.lanes());
  }

  private void fetch(Node node) {
    if (node.kind() instanceof Node.Input(int index)) {
      int shift = way * vectors.lanes() + Math.max(index - 1, 0);
      memory.load(vectors, FIRST_INPUT + 2 * Math.min(index, 1), done, shift);
      return;
    }
    if (node.isConstant() && node.type() != PREDICATE) {
      vectors.broadcast(node.type(), node.bits());
      return;
    }
    if (node.isConstant()) {
      vectors.broadcast(INT, node.bits());
    } else if (node.kind() instanceof Node.Parameter parameter) {
      vectors.species(INT);
      code.aload(PARAMETERS).loadConstant(parameter.index()).iaload();
      vectors.call(IntVector.class, "broadcast", VectorSpecies.class, int.class);
    } else {
      vectors.species(INT);
      scratchElement(node);
      vectors.fromArray(INT);
    }
    if (node.type() == PREDICATE) vectors.nonZero(flavour(node));
    else vectors.reinterpret(INT, node.type());
  }

  private void scratchElement(Node node) {
    code.aload(SCRATCH).loadConstant(scratch.offset(node));
    if (scratch.tiled()) code.iload(done).iadd();
  }
}
