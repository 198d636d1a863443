package org.pudiannao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Engines;
import org.pudiannao.chip.Setting;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.FloatBinaryOperator;
import org.pudiannao.kernel.UnaryKernel;

/** Random branchy kernels give the Java method's bits on every path, on random chips. */
class RandomKernelTest {
  private static final int BATCH = 100;

  @TempDir Path folder;

  @Test
  void allPathsAgree() throws Exception {
    check(0, 200, 50);
  }

  /** The first of these kernels tests one condition again inside itself. */
  @Test
  void lanesAreCountedOnceWhenGuardsRepeat() throws Exception {
    check(12_385, BATCH, Integer.MAX_VALUE);
  }

  @Test
  @Tag("exhaustive")
  void allPathsAgreeOnThousands() throws Exception {
    check(1000, 4000, 40);
  }

  /** Every {@code trainEvery}-th kernel also runs as the JVM's optimising compiler builds it. */
  private void check(int firstSeed, int count, int trainEvery) throws Exception {
    int tooLarge = 0;
    for (int batch = firstSeed; batch < firstSeed + count; batch += BATCH) {
      try (URLClassLoader loader = Javac.compile(folder, "Kernels", source(batch))) {
        for (int seed = batch; seed < batch + BATCH; seed++) {
          Object function = loader.loadClass("Kernels").getField("K" + seed).get(null);
          try {
            check(BinaryKernel.of((FloatBinaryOperator) function), seed, seed % trainEvery == 0);
          } catch (AssertionError | RuntimeException | LinkageError e) {
            if (!String.valueOf(e.getMessage()).contains("unrolls to over")) {
              throw new AssertionError(new KernelGenerator(seed).method("k" + seed), e);
            }
            tooLarge++;
          }
        }
      }
    }
    assertThat(tooLarge).isLessThan(count / 20);
  }

  private static void check(BinaryKernel kernel, int seed, boolean train) {
    SplittableRandom random = new SplittableRandom(seed);
    ChipConfig config =
        ChipConfig.DEFAULT
            .with(Setting.ROWS, random.nextInt(1, 6))
            .with(Setting.COLUMNS, random.nextInt(1, 12))
            .with(Setting.REGISTERS, 128)
            .with(Setting.PREDICATES, 128)
            .with(Setting.FLOAT_SLOTS, random.nextInt(1, 4))
            .with(Setting.ALU_LATENCY, random.nextInt(1, 4))
            .with(Setting.COLD_BYTES, random.nextInt(900, 2000))
            .with(Setting.INST_BYTES, 1 << 20);
    Paths.assertAllAgree(kernel, config, random.nextInt(100, 300), seed);
    if (seed % 8 == 1) {
      float captured = Inputs.mixed(4, seed)[seed / 8 % 4];
      Paths.assertAllAgree(UnaryKernel.of(x -> kernel.apply(x, captured)), config, 64, seed);
    }
    if (seed % 8 == 0) {
      ChipConfig roomy = config.with(Setting.OUTPUT_BYTES, 1 << 16);
      Engines.assertOtherFormsAgree(
          kernel, roomy, Inputs.mixed(100, seed), Inputs.mixed(100, ~seed));
    }
    if (train) {
      float[] x = Inputs.mixed(20_000, seed);
      float[] y = Inputs.mixed(20_000, ~seed);
      assertThat(kernel.warmUp()).as("compiled to vector instructions").isTrue();
      assertArrayEquals(Paths.java(kernel, x, y), Paths.host(kernel, x, y));
    }
  }

  private static String source(int firstSeed) {
    StringBuilder source =
        new StringBuilder("import org.pudiannao.kernel.*;\nimport org.pudiannao.vecmath.*;\n")
            .append("public class Kernels {\n")
            .append(KernelGenerator.SUPPORT);
    for (int seed = firstSeed; seed < firstSeed + BATCH; seed++) {
      source.append(
          "public static final FloatBinaryOperator K%d = Kernels::k%d;\n".formatted(seed, seed));
      source.append(new KernelGenerator(seed).method("k" + seed));
    }
    return source.append("}\n").toString();
  }
}
