package org.pudiannao.lift;

import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.util.ArrayList;
import java.util.List;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;

/** Turns a function object into a graph, inlining all that it calls. */
public final class Lifter {
  private static final int MOST_NODES = 4096;
  private static final int MOST_STEPS = 500_000;
  private static final int DEEPEST_CALL = 100;

  private final GraphBuilder graph = new GraphBuilder();
  private final List<Branch> branches = new ArrayList<>();
  private final ClassFiles classFiles;
  private final Specialisation specialisation;
  private final Surroundings surroundings;
  private final Value.Known function;
  private final boolean nestsLoops;
  private Node fault = graph.constant(false);
  private boolean sawSharedHead;
  private int mathFmas;
  private int steps;
  private int depth;

  private Lifter(Object closure, ClassFiles files, Specialisation specialisation, boolean nests) {
    this.classFiles = files;
    this.specialisation = specialisation;
    this.surroundings = new Surroundings(graph, specialisation);
    this.function = new Value.Known("this", closure, new Read(null, new Source.Opened()));
    this.nestsLoops = nests;
  }

  /**
   * Lifts the {@code applyAsFloat} of a function of {@code arity} floats, tied to its values no
   * less than {@code least} says, and no more than it must be.
   *
   * @throws IllegalArgumentException naming the construct and its source line, if it cannot
   */
  public static Lifted lift(Object function, int arity, Specialisation least) {
    Object closure = Closure.open(function);
    ClassFiles files = new ClassFiles();
    Specialisation specialisation = least;
    boolean nests = false;
    while (true) {
      Lifter lifter = new Lifter(closure, files, specialisation, nests);
      try {
        return lifter.lift(function.getClass(), arity);
      } catch (Refusal refusal) {
        nests = !nests && lifter.sawSharedHead;
        if (nests) continue;
        if (!lifter.surroundings.hasParameters()) throw refusal.toException();
        specialisation = specialisation.closer();
      }
    }
  }

  private Lifted lift(Class<?> type, int arity) {
    List<Value> inputs = new ArrayList<>();
    for (int i = 0; i < arity; i++) inputs.add(new Value.Lanes(graph.input(i)));
    String descriptor = arity == 1 ? "(F)F" : "(FF)F";
    try {
      Node result;
      if (function.content instanceof SerializedLambda) {
        result = callLambda(function, type, descriptor, List.of(), inputs).getFirst().node();
      } else {
        inputs.addFirst(function);
        result = callVirtual(type, "applyAsFloat", descriptor, List.of(), inputs).getFirst().node();
      }
      Graph whole = new Graph(arity, result, fault, List.of());
      if (whole.nodes().size() > MOST_NODES) throw Refusal.tooLarge(MOST_NODES);
      Reads reads = surroundings.reads(classFiles.redefinable());
      return new Lifted(whole, List.copyOf(branches), reads, specialisation, mathFmas);
    } catch (Refusal refusal) {
      throw refusal.at(start(type, descriptor));
    }
  }

  private Site start(Class<?> type, String descriptor) {
    if (!(function.content instanceof SerializedLambda lambda)) {
      return classFiles.resolve(type, "applyAsFloat", descriptor).site(0);
    }
    Class<?> owner = ClassFiles.load(lambda.getImplClass(), type);
    return classFiles
        .resolve(owner, lambda.getImplMethodName(), lambda.getImplMethodSignature())
        .site(0);
  }

  /**
   * What a static, private or {@code super} call returns in the lanes of {@code path}: one value,
   * or none.
   */
  List<Value> call(
      Class<?> owner, String name, String descriptor, List<Node> path, List<Value> arguments) {
    Value intrinsic = Intrinsics.call(graph, owner, name.concat(descriptor), arguments);
    if (owner == Math.class && name.equals("fma")) mathFmas++;
    if (intrinsic != null) return List.of(intrinsic);
    if (descriptor.startsWith("(D") && (owner == Math.class || owner == StrictMath.class)) {
      throw Refusal.doubleFunction(owner, name);
    }
    return inline(classFiles.resolve(owner, name, descriptor), path, arguments);
  }

  /** Likewise for a call on the object that is the first argument. */
  List<Value> callVirtual(
      Class<?> owner, String name, String descriptor, List<Node> path, List<Value> arguments) {
    Value.Known receiver = arguments.getFirst().known();
    Class<?> type = surroundings.classOf(receiver);
    if (type.isArray()) throw new Refusal("this calls " + name + " on an array; only index it");
    if (receiver.content instanceof Keeper) return List.of(surroundings.kept(receiver));
    Value.Known opened = surroundings.open(receiver);
    if (opened.content instanceof SerializedLambda lambda
        && lambda.getFunctionalInterfaceMethodName().equals(name)
        && lambda.getFunctionalInterfaceMethodSignature().equals(descriptor)) {
      return callLambda(opened, type, descriptor, path, arguments.subList(1, arguments.size()));
    }
    return inline(classFiles.select(owner, name, descriptor, type), path, arguments);
  }

  private List<Value> callLambda(
      Value.Known opened, Class<?> type, String descriptor, List<Node> path, List<Value> given) {
    SerializedLambda lambda = (SerializedLambda) opened.content;
    Class<?> owner = ClassFiles.load(lambda.getImplClass(), type);
    String name = lambda.getImplMethodName();
    String target = lambda.getImplMethodSignature();
    int kind = lambda.getImplMethodKind();
    MethodType taken = MethodType.fromMethodDescriptorString(target, owner.getClassLoader());
    if (kind != MethodHandleInfo.REF_invokeStatic) taken = taken.insertParameterTypes(0, owner);
    int captured = lambda.getCapturedArgCount();
    MethodType declared = MethodType.fromMethodDescriptorString(descriptor, type.getClassLoader());
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < taken.parameterCount(); i++) {
      Class<?> parameter = taken.parameterType(i);
      if (i < captured) {
        arguments.add(surroundings.captured(opened, i, parameter));
      } else if (i - captured < given.size() && parameter == declared.parameterType(i - captured)) {
        arguments.add(given.get(i - captured));
      } else {
        throw new Refusal(name + " takes a " + parameter.getSimpleName() + "; take a float");
      }
    }
    List<Value> result =
        kind == MethodHandleInfo.REF_invokeVirtual || kind == MethodHandleInfo.REF_invokeInterface
            ? callVirtual(owner, name, target, path, arguments)
            : call(owner, name, target, path, arguments);
    if (declared.returnType() == void.class) return List.of();
    // A method reference may return an int, which the JVM widens on the way out.
    Node value = result.getFirst().node();
    boolean widens = declared.returnType() == float.class && value.type() == Type.INT;
    return List.of(new Value.Lanes(widens ? graph.apply(Op.I2F, value) : value));
  }

  private List<Value> inline(MethodBody body, List<Node> path, List<Value> arguments) {
    if (++depth > DEEPEST_CALL) {
      throw new Refusal(
          "this recursion depends on the input or is over "
              + DEEPEST_CALL
              + " calls deep, and the chip has no jumps; write a loop with a constant bound");
    }
    try {
      body.checkLiftable();
      sawSharedHead |= body.hasSharedHead();
      return new Walk(this, body, nestsLoops).run(path, arguments);
    } catch (Refusal refusal) {
      throw ClassFiles.isInJdk(body.owner()) ? refusal.inside(body.toString()) : refusal;
    } finally {
      depth--;
    }
  }

  GraphBuilder graph() {
    return graph;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  /** The way to static fields. */
  Value.Known function() {
    return function;
  }

  void record(Branch branch) {
    branches.add(branch);
  }

  /** Notes that Java throws in the lanes where all the predicates hold. */
  void fault(List<Node> predicates) {
    if (!predicates.getLast().isConstant(0)) fault = graph.or(fault, graph.all(predicates));
  }

  void countStep() {
    if (++steps > MOST_STEPS) throw Refusal.tooLarge(MOST_NODES);
  }
}
