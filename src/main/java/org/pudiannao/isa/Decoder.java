package org.pudiannao.isa;

import static org.pudiannao.isa.Writes.and;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Table;
import org.pudiannao.graph.Type;
import org.pudiannao.isa.Operand.Entries;
import org.pudiannao.isa.Operand.Immediate;
import org.pudiannao.isa.Operand.Register;

/** Turns a program back into graphs, so that the emitter can run it. */
public final class Decoder {
  /**
   * A program as graphs.
   *
   * @param sent the values that PEs send; in turn, each fills the next strip of the board
   * @param last gives the result; its counts, with {@code base}, add up to the instructions enabled
   *     in each lane
   */
  public record Decoded(List<Graph> sent, Graph last, int base) {}

  private static final int DEEPEST = 16;

  private final GraphBuilder graph = new GraphBuilder();
  private final Program program;
  private final Board board;
  private final boolean wary;
  private final NodeAlgebra algebra;
  private final Map<Register, List<Node>> predicates = new HashMap<>();
  private final Map<Register, Writes> storage = new HashMap<>();
  private final List<List<Node>> enabled = new ArrayList<>();
  private final List<Graph> sent = new ArrayList<>();
  private final Map<Node, Integer> strips = new HashMap<>();
  private Node fault = graph.constant(false);

  private Decoder(Program program, Board board, boolean wary) {
    this.program = program;
    this.board = board;
    this.wary = wary;
    this.algebra = new NodeAlgebra(graph, program.tables());
  }

  /**
   * Decodes a program that has been verified.
   *
   * @param wary whether a lane may read a register that guards kept it from writing, which is then
   *     a fault; the compiler's programs never do
   */
  public static Decoded decode(Program program, Board board, boolean wary) {
    Decoder decoder = new Decoder(program, board, wary);
    for (Bundle bundle : program.bundles()) {
      bundle.instructions().stream().map(decoder::read).toList().forEach(Runnable::run);
    }
    Tally tally = new Tally(decoder.graph, decoder.enabled);
    Node result = decoder.writes(Register.OUT).latest(List.of(), Type.FLOAT);
    Graph last = new Graph(decoder.arity(), result, decoder.fault, tally.counts());
    return new Decoded(decoder.sent, last, tally.base());
  }

  private int arity() {
    return program.grid().size() > 1 ? 2 : program.inputs();
  }

  /** Reads the instruction's operands, and gives the write that is to follow. */
  private Runnable read(Instruction instruction) {
    List<Node> lanes = lanes(instruction.guard());
    enabled.add(lanes);
    Node value =
        switch (instruction.opcode()) {
          case SEL -> select(instruction.sources(), lanes);
          case ROW -> graph.apply(Op.F2I, position(Board.ROWS));
          case COLUMN -> graph.apply(Op.F2I, position(Board.COLUMNS));
          case NORTH, SOUTH, WEST, EAST -> exchange(instruction, lanes);
          default -> compute(instruction, lanes);
        };
    Register target = instruction.target();
    if (target == null) return () -> {};
    if (target.isPredicate()) return () -> predicates.put(target, flattened(and(lanes, value)));
    return () -> writes(target).add(lanes, value);
  }

  /** Telling deeper nests apart would take time that grows with the cube of their depth. */
  private List<Node> flattened(List<Node> lanes) {
    return lanes.size() > DEEPEST ? List.of(graph.all(lanes)) : lanes;
  }

  private List<Node> lanes(@Nullable Guard guard) {
    if (guard == null) return List.of();
    List<Node> set = Objects.requireNonNull(predicates.get(guard.predicate()));
    return guard.negated() ? and(List.of(), graph.not(graph.all(set))) : set;
  }

  private Node compute(Instruction instruction, List<Node> lanes) {
    int[] values = new int[3];
    for (int i = 0; i < instruction.sources().size(); i++) {
      Operand source = instruction.sources().get(i);
      Type type =
          switch (instruction.opcode().sources.get(i)) {
            case INT -> Type.INT;
            case FLOAT -> Type.FLOAT;
            default -> typeOf(source);
          };
      values[i] =
          source instanceof Entries(Table table)
              ? algebra.value(table)
              : algebra.value(value(source, lanes, type));
    }
    if (instruction.canFail()) {
      failIf(lanes, algebra.node(instruction.failure(algebra, values[0], values[1])));
    }
    return algebra.node(instruction.result(algebra, values[0], values[1], values[2]));
  }

  /** Each side is read only where it is chosen. */
  private Node select(List<Operand> sources, List<Node> lanes) {
    Node p = value(sources.getFirst(), lanes, Type.PREDICATE);
    Type type = typeOf(sources.get(sources.get(1) instanceof Register ? 1 : 2));
    Node yes = value(sources.get(1), and(lanes, p), type);
    return graph.select(p, yes, value(sources.get(2), and(lanes, graph.not(p)), type));
  }

  private Node position(int strip) {
    if (program.grid().size() == 1) return graph.constant(0f);
    return graph.input(board.input(strip, 0));
  }

  private Node exchange(Instruction instruction, List<Node> lanes) {
    Grid grid = program.grid();
    int down = instruction.opcode().down() * instruction.hops();
    int right = instruction.opcode().right() * instruction.hops();
    Node place = position(down == 0 ? Board.COLUMNS : Board.ROWS);
    int reach = down + right;
    int extent = down == 0 ? grid.columns() : grid.rows();
    Node inside =
        reach < 0
            ? graph.apply(Op.FLE, graph.constant((float) -reach), place)
            : graph.apply(Op.FLT, place, graph.constant((float) (extent - reach)));
    int strip = send(instruction.sources().getFirst());
    Node theirs = graph.input(board.input(strip, down * grid.columns() + right));
    return graph.select(inside, theirs, value(instruction.sources().get(1), lanes, Type.FLOAT));
  }

  /** Puts every PE's value on the board, where later reads find it too, and gives its strip. */
  private int send(Operand operand) {
    Node value = value(operand, List.of(), Type.FLOAT);
    Integer strip = strips.get(value);
    if (strip != null) return strip;
    int next = Board.SENT + sent.size();
    sent.add(new Graph(arity(), value, graph.constant(false), List.of()));
    Node kept = graph.input(board.input(next, 0));
    strips.put(value, next);
    strips.put(kept, next);
    if (operand instanceof Register register) writes(register).add(List.of(), kept);
    return next;
  }

  /** The type in which the operand needs no cast. */
  private Type typeOf(Operand operand) {
    if (operand instanceof Immediate immediate) return immediate.type();
    Writes writes = storage.get(operand);
    return writes == null ? Type.FLOAT : writes.latestType();
  }

  /** A node that equals the operand in the given lanes; a predicate, or else of the type. */
  private Node value(Operand operand, List<Node> lanes, Type type) {
    if (operand instanceof Immediate immediate) return graph.constant(type, immediate.bits());
    Register register = (Register) operand;
    if (register.bank() == Bank.INPUT) return graph.as(type, graph.input(register.index()));
    if (register.isPredicate()) {
      return graph.all(
          lanes(new Guard(register, false)).stream().filter(p -> !lanes.contains(p)).toList());
    }
    if (wary) failIf(lanes, writes(register).missing(lanes));
    return writes(register).latest(lanes, type);
  }

  private Writes writes(Register register) {
    return storage.computeIfAbsent(register, _ -> new Writes(graph));
  }

  private void failIf(List<Node> lanes, Node p) {
    fault = graph.or(fault, graph.all(and(lanes, p)));
  }
}
