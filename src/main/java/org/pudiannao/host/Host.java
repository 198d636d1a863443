package org.pudiannao.host;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.function.LongSupplier;

/** What this JVM offers to vector code. */
public final class Host {
  /** The obstacle that only trying shows. */
  public static final String NOT_COMPILED =
      "the JVM did not compile vector code to vector instructions; drop flags that limit its"
          + " compiler, inlining or code cache";

  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  private Host() {}

  /** Whether classes that call the Vector API can be loaded at all. */
  public static boolean hasVectorModule() {
    try {
      // The boot layer would not list a module that was loaded after it, as the command line's is.
      Class.forName("jdk.incubator.vector.VectorShape", false, null);
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  /** Whether an obstacle shows without the tens of milliseconds that reading flags takes. */
  public static boolean hasPlainObstacle() {
    String mode = System.getProperty("java.vm.info", "");
    return !hasVectorModule() || mode.contains("interpreted") || mode.contains("emulated-client");
  }

  /**
   * Why the Vector API would be slower than plain Java here, and the way out; empty if it is not.
   */
  public static Optional<String> vectorObstacle() {
    if (!hasVectorModule()) {
      return Optional.of(
          "the Vector API is absent; start java with --add-modules " + VECTOR_MODULE);
    }
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return Optional.of("this runtime image lacks the module jdk.management; link it in");
    }
    try {
      if (!flag("UseCompiler").equals("true")
          || (flag("TieredCompilation").equals("true") && !flag("TieredStopAtLevel").equals("4"))) {
        return Optional.of("the optimising compiler is off; drop -Xint and -XX:TieredStopAtLevel");
      }
      if (!flag("UseFMA").equals("true")) {
        return Optional.of(
            "the JVM uses no FMA unit; drop -XX:-UseFMA and -XX:UseAVX if they are set, or use a processor that has one");
      }
      if (Integer.parseInt(flag("MaxVectorSize")) < 16) {
        return Optional.of("vectors are under 128 bits; drop -XX:MaxVectorSize if it is set");
      }
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.of("this JVM lacks HotSpot's optimising compiler; use a HotSpot server JVM");
    }
  }

  /** The float lanes of the widest vector. Needs the vector module. */
  public static int lanes() {
    return jdk.incubator.vector.FloatVector.SPECIES_PREFERRED.length();
  }

  /** Whether vectors can load from scattered places: AVX2 and SVE can, and NEON cannot. */
  public static boolean hasGather() {
    return Gather.PRESENT;
  }

  private static final class Gather {
    static final boolean PRESENT = level("UseAVX") >= 2 || level("UseSVE") > 0;

    private static int level(String name) {
      try {
        return Integer.parseInt(flag(name));
      } catch (IllegalArgumentException otherProcessor) {
        return 0;
      }
    }
  }

  /** Tells how many bytes the calling thread has allocated; −1 if it is virtual, or that is off. */
  public static LongSupplier allocationMeter() {
    return ((ThreadMXBean) ManagementFactory.getThreadMXBean())::getCurrentThreadAllocatedBytes;
  }

  private static String flag(String name) {
    return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .getVMOption(name)
        .getValue();
  }
}
