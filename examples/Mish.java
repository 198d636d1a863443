import java.util.Arrays;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

/**
 * A formula as one pass over memory. {@code pudiannao run examples/Mish.java} runs it on the chip.
 */
public class Mish {
  static float mish(float x) {
    if (x > 20f) return x;
    return x * VecMath.tanh(VecMath.softplus(x));
  }

  /** The true value, for {@code pudiannao ulp}. */
  static double exact(double x) {
    return x * Math.tanh(Math.log1p(Math.exp(x)));
  }

  public static void main(String[] args) {
    float[] values = {-2f, 0f, 0.5f, 30f};
    UnaryKernel.of(Mish::mish).apply(values, values);
    System.out.println(Arrays.toString(values));
  }
}
