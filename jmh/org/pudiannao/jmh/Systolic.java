package org.pudiannao.jmh;

import java.util.List;
import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Conv;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.DesignPoint;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Gemm;
import org.pudiannao.systolic.KnownNetwork;
import org.pudiannao.systolic.Layer;
import org.pudiannao.systolic.Network;
import org.pudiannao.systolic.Simulator;
import org.pudiannao.systolic.Tensor;
import org.pudiannao.systolic.Window;

/**
 * The systolic engines on a 32×32 array. The {@code work} lines are MACs, cycles or layers a µs.
 * The heap is touched beforehand, since page faults in a growing one can take most of the time.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {
      "--add-modules=jdk.incubator.vector",
      "-Xms1g",
      "-Xmx1g",
      "-XX:+AlwaysPreTouch"
    })
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 20, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class Systolic {
  private static final VectorSpecies<Float> S = FloatVector.SPECIES_PREFERRED;
  private static final int PEAK_STEPS = 4096;

  @State(Scope.Thread)
  @AuxCounters
  public static class Done {
    public long work;

    @Setup(Level.Iteration)
    public void reset() {
      work = 0;
    }
  }

  /** Layers with seeded operands. */
  private record Job(Layer layer, Tensor ifmap, Tensor filter) {
    static Job of(Layer layer, DataType type) {
      return new Job(
          layer,
          Tensor.random(type, 1, layer.ifmapShape()),
          Tensor.random(type, 2, layer.filterShape()));
    }
  }

  @State(Scope.Thread)
  public static class Values {
    @Param({"gemm", "conv", "resnet50", "mobilenet"})
    public String workload;

    @Param({"F32", "INT8"})
    public DataType type;

    @Param("1")
    public int threads;

    private Simulator simulator;
    private List<Job> jobs;

    @Setup
    public void prepare() {
      simulator = new Simulator(Accelerator.DEFAULT.withType(type)).withThreads(threads);
      List<Layer> layers =
          switch (workload) {
            case "gemm" -> List.of(new Gemm(workload, 1024, 1024, 1024));
            case "conv" -> List.of(new Conv(workload, 128, 128, Window.of(56, 3, 1, 1)));
            case "resnet50" -> KnownNetwork.RESNET50.network().layers();
            default -> KnownNetwork.MOBILENET.network().layers();
          };
      jobs = layers.stream().map(layer -> Job.of(layer, type)).toList();
    }
  }

  @State(Scope.Thread)
  public static class Clocked {
    @Param({"WS", "OS"})
    public Dataflow dataflow;

    @Param({"false", "true"})
    public boolean scalar;

    private final Job job = Job.of(new Gemm("gemm", 256, 256, 256), DataType.INT8);
    private Simulator simulator;

    @Setup
    public void prepare() {
      simulator = new Simulator(Accelerator.DEFAULT.withDataflow(dataflow));
      if (scalar) simulator = simulator.scalar();
    }
  }

  @State(Scope.Thread)
  public static class Sweep {
    private final Network network = KnownNetwork.RESNET50.network();
    private final DesignSpace space =
        new DesignSpace(Accelerator.DEFAULT)
            .dataflows(List.of(Dataflow.values()))
            .bandwidths(List.of(8.0, 64.0));
    private int next;
  }

  @Benchmark
  public void values(Values state, Done done) {
    for (Job job : state.jobs) {
      done.work += state.simulator.values(job.layer, job.ifmap, job.filter).counts().macs();
    }
  }

  @Benchmark
  public void clocked(Clocked state, Done done) {
    Job job = state.job;
    done.work +=
        state.simulator.clocked(job.layer, job.ifmap, job.filter).counts().cycles().total();
  }

  @Benchmark
  public DesignPoint sweep(Sweep state, Done done) {
    done.work += state.network.layers().size();
    state.next = (state.next + 1) % state.space.size();
    return DesignPoint.of(state.network, state.space.design(state.next));
  }

  /** Twelve independent chains of FMAs, with no loads: all that one core can do. */
  @Benchmark
  public float fmaPeak(Done done) {
    float[] start = new float[14 + S.length()];
    FloatVector a = FloatVector.fromArray(S, start, 12);
    FloatVector b = FloatVector.fromArray(S, start, 13);
    FloatVector c0 = FloatVector.fromArray(S, start, 0);
    FloatVector c1 = FloatVector.fromArray(S, start, 1);
    FloatVector c2 = FloatVector.fromArray(S, start, 2);
    FloatVector c3 = FloatVector.fromArray(S, start, 3);
    FloatVector c4 = FloatVector.fromArray(S, start, 4);
    FloatVector c5 = FloatVector.fromArray(S, start, 5);
    FloatVector c6 = FloatVector.fromArray(S, start, 6);
    FloatVector c7 = FloatVector.fromArray(S, start, 7);
    FloatVector c8 = FloatVector.fromArray(S, start, 8);
    FloatVector c9 = FloatVector.fromArray(S, start, 9);
    FloatVector c10 = FloatVector.fromArray(S, start, 10);
    FloatVector c11 = FloatVector.fromArray(S, start, 11);
    for (int i = 0; i < PEAK_STEPS; i++) {
      c0 = a.fma(b, c0);
      c1 = a.fma(b, c1);
      c2 = a.fma(b, c2);
      c3 = a.fma(b, c3);
      c4 = a.fma(b, c4);
      c5 = a.fma(b, c5);
      c6 = a.fma(b, c6);
      c7 = a.fma(b, c7);
      c8 = a.fma(b, c8);
      c9 = a.fma(b, c9);
      c10 = a.fma(b, c10);
      c11 = a.fma(b, c11);
    }
    done.work += 12L * PEAK_STEPS * S.length();
    return c0.add(c1)
        .add(c2)
        .add(c3)
        .add(c4)
        .add(c5)
        .add(c6)
        .add(c7)
        .add(c8)
        .add(c9)
        .add(c10)
        .add(c11)
        .lane(0);
  }
}
