package org.pudiannao.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pudiannao.Inputs;
import org.pudiannao.Javac;
import org.pudiannao.host.Host;
import org.pudiannao.vecmath.VecMath;

@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LifeCycleTest {
  private static void awaitTheEndOfWarmUp() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.getName().equals("pudiannao-warm-up")) continue;
      assertThat(thread.isDaemon()).isTrue();
      thread.join();
    }
  }

  @Test
  void oneSmallCallBringsVectorCodeAndTheThreadThenEnds() throws InterruptedException {
    UnaryKernel kernel = UnaryKernel.deferred(x -> x < 0 ? x * x : -x);
    float[] data = new float[16];
    kernel.apply(data, data);
    awaitTheEndOfWarmUp();
    assertThat(kernel.tiers().loopFor(false, 16, 0, data)).isNotNull();
  }

  @Test
  void tenCallsMakeNoVectorsOnAnyInput() {
    UnaryKernel kernel =
        UnaryKernel.of(
            x ->
                VecMath.pow(VecMath.cosh(x), VecMath.sin(x) + VecMath.erfc(x))
                    + VecMath.atan2(VecMath.log(x), VecMath.exp(x) * VecMath.tan(x))
                    + VecMath.gelu(VecMath.cbrt(x)));
    assertThat(kernel.warmUp()).isTrue();
    float[] data = Inputs.mixed(1 << 18, 1);
    kernel.apply(new float[1024], new float[1024]);
    LongSupplier allocated = Host.allocationMeter();
    long before = allocated.getAsLong();
    kernel.apply(data, data);
    assertThat(allocated.getAsLong() - before).isLessThan(data.length / 8);
  }

  @Test
  void aDroppedLoaderTakesItsGeneratedClassesAlong(@TempDir Path folder) throws Exception {
    WeakReference<ClassLoader> loader = useAPlugIn(folder);
    awaitTheEndOfWarmUp();
    long before = ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount();
    for (int i = 0; i < 10 && !loader.refersTo(null); i++) System.gc();
    assertThat(loader.refersTo(null)).isTrue();
    assertThat(ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount())
        .isGreaterThan(before);
  }

  private static WeakReference<ClassLoader> useAPlugIn(Path folder) throws Exception {
    String source =
        """
        public class PlugIn implements java.util.function.Supplier<Object> {
          static final float[] TABLE = {1, 2};
          public Object get() { return org.pudiannao.kernel.UnaryKernel.of(x -> TABLE[(int) x & 1]); }
        }
        """;
    try (URLClassLoader loader = Javac.compile(folder, "PlugIn", source)) {
      Supplier<?> plugIn = (Supplier<?>) loader.loadClass("PlugIn").getConstructor().newInstance();
      UnaryKernel kernel = (UnaryKernel) plugIn.get();
      assertThat(kernel.warmUp()).isTrue();
      kernel.apply(new float[64], new float[64]);
      return new WeakReference<>(loader);
    }
  }
}
