package shapes;

import java.util.Arrays;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.vecmath.VecMath;

/** A kernel of two arguments, in a named module. */
public class Distance {
  public static void main(String[] args) {
    float radius = 2;
    BinaryKernel toCircle = BinaryKernel.of((x, y) -> Math.abs(VecMath.hypot(x, y) - radius));
    float[] distances = new float[2];
    toCircle.apply(new float[] {3, 0}, new float[] {4, 1}, distances);
    System.out.println(Arrays.toString(distances) + ", vector code: " + toCircle.warmUp());
  }
}
