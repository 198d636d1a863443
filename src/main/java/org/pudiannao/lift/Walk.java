package org.pudiannao.lift;

import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;

/**
 * Follows one call's control flow. A test on the input splits a frame in two; the frame furthest
 * behind always moves next, so frames meet again, and are joined, as early as they can.
 */
final class Walk {
  private static final int MOST_TRIPS = 2048;

  private final Lifter lifter;
  private final GraphBuilder graph;
  private final MethodBody body;
  private final Effects effects;
  private final Joiner joiner;
  private final boolean nestsLoops;

  /** Waiting frames by {@link #position}. */
  private final NavigableMap<Long, List<Frame>> waiting = new TreeMap<>();

  private final Map<Integer, Integer> trips = new HashMap<>();
  private final List<Frame> returned = new ArrayList<>();
  private int index;

  /** The head of a loop that has lost lanes on trip after trip, or −1. */
  private int narrowingLoop = -1;

  /** {@code nestsLoops} is as for {@link MethodBody#loopEnd}. */
  Walk(Lifter lifter, MethodBody body, boolean nestsLoops) {
    this.nestsLoops = nestsLoops;
    this.lifter = lifter;
    this.graph = lifter.graph();
    this.body = body;
    this.effects = new Effects(lifter, body.owner());
    this.joiner = new Joiner(graph);
  }

  /** What the call returns in the lanes of {@code path}: one value, or none. */
  List<Value> run(List<Node> path, List<Value> arguments) {
    await(position(0, 0), Frame.entering(path, arguments, body.locals()));
    try {
      while (!waiting.isEmpty()) {
        Map.Entry<Long, List<Frame>> next = waiting.pollFirstEntry();
        index = (int) (next.getKey() >> 32);
        int back = next.getKey().intValue();
        Frame frame = joiner.join(next.getValue());
        if (back == 0) step(frame);
        else repeat(frame, path.size(), index + 1 - back);
      }
      return joiner.join(returned).slots();
    } catch (Refusal refusal) {
      if (!refusal.isTooLarge()) throw refusal.at(body.site(index));
      throw narrowingLoop < 0 ? refusal : dependsOnInput().at(body.site(narrowingLoop));
    }
  }

  /**
   * Orders the waiting frames: at an instruction, or, to go {@code back} by that many, just after
   * it. A loop's next trip thus starts once the whole of this one has finished.
   */
  private static long position(int instruction, int back) {
    return (long) instruction << 32 | back;
  }

  private void await(long position, Frame frame) {
    List<Frame> frames = waiting.get(position);
    if (frames == null) waiting.put(position, new ArrayList<>(List.of(frame)));
    else frames.add(frame);
  }

  private void goTo(int target, Frame frame) {
    if (target > index) {
      trips.remove(target);
      await(position(target, 0), frame);
    } else {
      int end = body.loopEnd(target, index, nestsLoops);
      await(position(end, end + 1 - target), frame);
    }
  }

  private void repeat(Frame frame, int entryDepth, int head) {
    index = head;
    int trip = trips.merge(head, 1, Integer::sum);
    boolean narrowing = trip >= 8 && frame.path().size() > entryDepth + trip / 2;
    if (narrowing) narrowingLoop = head;
    if (trip > MOST_TRIPS) {
      if (narrowing) throw dependsOnInput();
      throw new Refusal(
          "this loop does not end within " + MOST_TRIPS + " trips; give it a smaller bound");
    }
    await(position(head, 0), frame);
  }

  private static Refusal dependsOnInput() {
    return new Refusal(
        "this loop's count depends on the input, and the chip has no jumps; give it a small constant bound");
  }

  @SuppressWarnings("IfChainToSwitch") // a first switch on types costs a cold start dearly
  private void step(Frame frame) {
    lifter.countStep();
    Instruction instruction = body.instruction(index);
    if (instruction instanceof ReturnInstruction exit) {
      returned.add(new Frame(frame.path(), frame.pop(exit.typeKind() == TypeKind.VOID ? 0 : 1)));
    } else if (instruction instanceof BranchInstruction jump) {
      split(frame, jumps(jump.opcode(), frame), body.indexOf(jump.target()), index + 1);
    } else if (instruction instanceof TableSwitchInstruction table) {
      choose(frame, table.cases(), table.defaultTarget());
    } else if (instruction instanceof LookupSwitchInstruction list) {
      choose(frame, list.cases(), list.defaultTarget());
    } else {
      effects.apply(instruction, frame);
      goTo(index + 1, frame);
    }
  }

  private void split(Frame frame, Node test, int target, int next) {
    Node jumps = lifter.surroundings().decide(test);
    Node stays = graph.not(jumps);
    if (jumps.isConstant(1) || frame.path().contains(jumps)) {
      goTo(target, frame);
    } else if (stays.isConstant(1) || frame.path().contains(stays)) {
      goTo(next, frame);
    } else {
      record(frame, stays);
      goTo(next, frame.where(stays));
      goTo(target, frame.where(jumps));
    }
  }

  private void choose(Frame frame, List<SwitchCase> cases, Label otherwise) {
    Node key = lifter.surroundings().decide(frame.pop().node());
    Map<Integer, Node> targets = new LinkedHashMap<>();
    for (SwitchCase option : cases) {
      Node matches = graph.apply(Op.IEQ, key, graph.constant(option.caseValue()));
      targets.merge(body.indexOf(option.target()), matches, graph::or);
    }
    Frame rest = frame;
    for (Map.Entry<Integer, Node> target : targets.entrySet()) {
      Node matches = target.getValue();
      if (matches.isConstant(1)) {
        goTo(target.getKey(), rest);
        return;
      }
      if (!matches.isConstant()) {
        record(rest, matches);
        goTo(target.getKey(), rest.where(matches));
        rest = rest.where(graph.not(matches));
      }
    }
    goTo(body.indexOf(otherwise), rest);
  }

  private void record(Frame frame, Node test) {
    if (!ClassFiles.isInJdk(body.owner()))
      lifter.record(new Branch(body.site(index), frame.path(), test));
  }

  /** Pops a jump's operands, and gives the lanes that take it. */
  private Node jumps(Opcode opcode, Frame frame) {
    return switch (opcode) {
      case GOTO, GOTO_W -> graph.constant(true);
      case IFEQ, IF_ICMPEQ -> equal(operands(opcode == Opcode.IFEQ, frame));
      case IFNE, IF_ICMPNE -> graph.not(equal(operands(opcode == Opcode.IFNE, frame)));
      case IFLT, IF_ICMPLT -> less(operands(opcode == Opcode.IFLT, frame));
      case IFGE, IF_ICMPGE -> graph.not(less(operands(opcode == Opcode.IFGE, frame)));
      case IFGT, IF_ICMPGT -> greater(operands(opcode == Opcode.IFGT, frame));
      case IFLE, IF_ICMPLE -> graph.not(greater(operands(opcode == Opcode.IFLE, frame)));
      default -> throw new Refusal("this compares references; compare floats, ints or booleans");
    };
  }

  private Value.Ordering operands(boolean againstZero, Frame frame) {
    Value top = frame.pop();
    if (top instanceof Value.Ordering floats) return floats;
    return againstZero
        ? new Value.Ordering(top.node(), graph.constant(0), true)
        : new Value.Ordering(frame.pop().node(), top.node(), true);
  }

  private Node equal(Value.Ordering pair) {
    return graph.apply(pair.ofFloats() ? Op.FEQ : Op.IEQ, pair.left(), pair.right());
  }

  private Node less(Value.Ordering pair) {
    if (!pair.ofFloats()) return graph.apply(Op.ILT, pair.left(), pair.right());
    return pair.nanIsGreater()
        ? graph.apply(Op.FLT, pair.left(), pair.right())
        : graph.not(graph.apply(Op.FLE, pair.right(), pair.left()));
  }

  private Node greater(Value.Ordering pair) {
    return less(
        new Value.Ordering(
            /* left= */ pair.right(), /* right= */ pair.left(), !pair.nanIsGreater()));
  }
}
