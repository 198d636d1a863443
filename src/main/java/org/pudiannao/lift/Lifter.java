package org.pudiannao.lift;

import java.io.Serializable;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.GraphBuilder;
import org.pudiannao.graph.Node;
import org.pudiannao.graph.Op;
import org.pudiannao.graph.Type;

/** Turns a lambda or a reference to a static method into a graph, inlining all that it calls. */
public final class Lifter {
  private static final int MOST_NODES = 2048;
  private static final int MOST_STEPS = 500_000;
  private static final int DEEPEST_CALL = 100;

  private final GraphBuilder graph = new GraphBuilder();
  private final Constants constants = new Constants(graph);
  private final Map<List<Object>, MethodBody> bodies = new HashMap<>();
  private final List<Branch> branches = new ArrayList<>();
  private Node fault = graph.constant(false);
  private int steps;
  private int depth;

  private Lifter() {}

  /**
   * Lifts a function of {@code arity} floats.
   *
   * @throws IllegalArgumentException naming the construct and its source line, if it cannot
   */
  public static Lifted lift(Serializable function, int arity) {
    try {
      return new Lifter().lift(function.getClass(), describe(function), arity);
    } catch (Refusal refusal) {
      throw refusal.toException();
    }
  }

  private static SerializedLambda describe(Serializable function) {
    try {
      Method replace = function.getClass().getDeclaredMethod("writeReplace");
      if (!replace.trySetAccessible()) throw closedModule(function.getClass());
      if (replace.invoke(function) instanceof SerializedLambda lambda) return lambda;
      throw new NoSuchMethodException();
    } catch (ReflectiveOperationException e) {
      throw new Refusal(
          function.getClass().getName()
              + " is a class; pass a lambda or a static method reference");
    }
  }

  private Lifted lift(Class<?> origin, SerializedLambda lambda, int arity) {
    Class<?> owner = load(lambda.getImplClass(), origin);
    String name = lambda.getImplMethodName();
    String descriptor = lambda.getImplMethodSignature();
    Node result;
    try {
      if (lambda.getImplMethodKind() != MethodHandleInfo.REF_invokeStatic) {
        throw new Refusal(
            "this function uses an object's fields or methods;"
                + " make them static, or copy the fields to local variables first");
      }
      MethodType type = MethodType.fromMethodDescriptorString(descriptor, owner.getClassLoader());
      List<Value> arguments = new ArrayList<>();
      for (int i = 0; i < lambda.getCapturedArgCount(); i++) {
        arguments.add(
            constants.of(
                "captured value " + (i + 1), type.parameterType(i), lambda.getCapturedArg(i)));
      }
      for (int i = 0; i < arity; i++) {
        Class<?> parameter = type.parameterType(arguments.size());
        if (parameter != float.class) {
          throw new Refusal(name + " takes a " + parameter.getSimpleName() + "; take a float");
        }
        arguments.add(new Value.Lanes(graph.input(i)));
      }
      MethodTypeDesc signature = MethodTypeDesc.ofDescriptor(descriptor);
      result = call(owner, name, signature, List.of(), arguments).getFirst().node();
    } catch (Refusal refusal) {
      throw refusal.at(MethodBody.start(owner, name, descriptor));
    }
    // A method reference may return an int, which the JVM widens on the way out.
    if (result.type() == Type.INT) result = graph.apply(Op.I2F, result);
    Graph whole = new Graph(arity, result, fault, List.of());
    if (whole.nodes().size() > MOST_NODES) {
      throw Refusal.tooLarge(MOST_NODES).at(MethodBody.start(owner, name, descriptor));
    }
    return new Lifted(
        whole, List.copyOf(branches), constants.assumptions(), constants.tableEntries());
  }

  /** What a static call returns in the lanes of {@code path}: one value, or none. */
  List<Value> call(
      Class<?> owner, String name, MethodTypeDesc type, List<Node> path, List<Value> arguments) {
    String descriptor = type.descriptorString();
    Value intrinsic = Intrinsics.call(graph, owner, name + descriptor, arguments);
    if (intrinsic != null) return List.of(intrinsic);
    if (++depth > DEEPEST_CALL) {
      throw new Refusal(
          "this recursion depends on the input or is over "
              + DEEPEST_CALL
              + " calls deep, and the chip has no jumps; write a loop with a constant bound");
    }
    try {
      for (ClassDesc parameter : type.parameterList()) {
        if (parameter.equals(ConstantDescs.CD_double)) throw Refusal.doubleArithmetic();
      }
      MethodBody body =
          bodies.computeIfAbsent(
              List.of(owner, name, descriptor), _ -> MethodBody.read(owner, name, descriptor));
      return new Walk(this, body).run(path, arguments);
    } catch (Refusal refusal) {
      throw MethodBody.isInJdk(owner)
          ? refusal.inside(owner.getSimpleName() + "." + name)
          : refusal;
    } finally {
      depth--;
    }
  }

  GraphBuilder graph() {
    return graph;
  }

  Constants constants() {
    return constants;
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

  /** The class that code in {@code user} means by the name. */
  static Class<?> load(String internalName, Class<?> user) {
    try {
      return Class.forName(internalName.replace('/', '.'), false, user.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new Refusal("the class " + e.getMessage() + " is missing from the class path");
    }
  }

  static Refusal closedModule(Class<?> type) {
    return new Refusal(
        "cannot read code in "
            + type.getModule()
            + "; add 'opens "
            + type.getPackageName()
            + " to org.pudiannao;' to its module-info.java");
  }
}
