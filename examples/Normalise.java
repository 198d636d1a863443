import org.pudiannao.kernel.UnaryKernel;

/** Captured values are parameters: however many rows there are, they share one piece of code. */
void normalise(float[] row) {
  float sum = 0;
  for (float value : row) sum += value;
  float mean = sum / row.length;
  UnaryKernel.of(x -> Math.clamp(x - mean, -3f, 3f)).apply(row, row);
}

void main() {
  float[][] rows = {{1, 2, 3}, {10, 20, 30}};
  for (float[] row : rows) normalise(row);
  IO.println(Arrays.deepToString(rows));
}
