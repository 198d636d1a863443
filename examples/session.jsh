// A kernel follows JShell's variables and methods as they change.
import org.pudiannao.kernel.UnaryKernel

float slope = 0.5f
float leaky(float x) { return x < 0 ? slope * x : x; }
var kernel = UnaryKernel.of(x -> leaky(x))
kernel.warmUp()

float first(float x) {
  float[] values = new float[10_000];
  Arrays.fill(values, x);
  kernel.apply(values, values);
  return values[0];
}

System.out.println(first(-8))
slope = 0.25f
System.out.println(first(-8))
float leaky(float x) { return x < 0 ? slope : x; }
System.out.println(first(-8))
/exit first(-8) == 0.25f ? 0 : 1
