package org.pudiannao.vecmath;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.pudiannao.Inputs;
import org.pudiannao.Paths;
import org.pudiannao.accuracy.BuiltIn;

/**
 * Pins each function's bits. After a change that is meant, run {@code ulp} on it and update this.
 */
class DigestTest {
  private static final String DIGESTS =
      """
      sin 9e8d09ba
      cos c1f1f61d
      tan 3faebcb6
      asin d1000e94
      acos a1069d53
      atan a74200b8
      atan2 12db5ebe
      sinh 0228d393
      cosh 10ccbf9d
      tanh 2dd501c0
      asinh f6e5d06c
      acosh 5bee5398
      atanh f9b839c6
      exp dfba197b
      exp2 b886ce46
      exp10 d152187c
      expm1 ada6088e
      log 34947b2a
      log2 2b0f72e6
      log10 fff9a0a8
      log1p 0add5691
      pow 811ead61
      cbrt 9c9304ea
      hypot 809d78b0
      sqrt 78d7f049
      rsqrt 4bb002b8
      erf bd01e2cc
      erfc e540905f
      round 70ec1e11
      rint 05cd730d
      floor ec857abe
      ceil 0e31f6d1
      trunc 023a1558
      fmax 7a1d6218
      fmin b2539f25
      relu f24adadf
      sigmoid 844d8717
      gelu 37d34c17
      softplus cd8eeef1
      """;

  @Test
  void noBitHasChanged() {
    float[] x = Inputs.mixed(1 << 18, 1);
    float[] y = Inputs.mixed(1 << 18, 2);
    assertThat(
            Arrays.stream(BuiltIn.values())
                .map(each -> "%s %08x\n".formatted(each, digest(Paths.host(each.kernel(), x, y))))
                .collect(joining()))
        .isEqualTo(DIGESTS);
  }

  private static long digest(float[] results) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * results.length);
    for (float result : results) bytes.putInt(Float.floatToIntBits(result));
    CRC32C digest = new CRC32C();
    digest.update(bytes.flip());
    return digest.getValue();
  }
}
