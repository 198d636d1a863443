import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.Kernel;
import org.pudiannao.kernel.UnaryKernel;
import org.pudiannao.vecmath.VecMath;

/** Prints a hash of each function's results. It is the same on every processor and JVM. */
void main() throws IllegalAccessException {
  Map<String, Kernel> kernels = new TreeMap<>();
  for (Field field : VecMath.class.getFields()) {
    if (field.get(null) instanceof Kernel kernel) kernels.put(field.getName(), kernel);
  }
  kernels.put("mine", UnaryKernel.of(v -> v < 0 ? Math.fma(v, v, 0.1f) : VecMath.log(v) / 3));

  Random random = new Random(1);
  float[] x = inputs(random);
  float[] y = inputs(random);
  float[] out = new float[x.length];
  kernels.forEach(
      (name, kernel) -> {
        kernel.warmUp();
        switch (kernel) {
          case UnaryKernel unary -> unary.apply(x, out);
          case BinaryKernel binary -> binary.apply(x, y, out);
        }
        IO.println("%-9s %08x".formatted(name, Arrays.hashCode(out)));
      });
}

/** Ordinary values, and then any bits at all. */
float[] inputs(Random random) {
  float[] values = new float[100_003];
  for (int i = 0; i < values.length; i++) {
    values[i] = i < 50_000 ? random.nextFloat(-10, 10) : Float.intBitsToFloat(random.nextInt());
  }
  return values;
}
