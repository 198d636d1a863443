package org.pudiannao.systolic;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Checks a result against the plain loops of a convolution, summed in doubles. */
public final class Reference {
  /**
   * How a result compares. Integers must be exact. Floats must be within what rounding can do to K
   * products summed in any order, 2⁻²⁴ · (K + 1) · Σ|product| to first order.
   *
   * @param wrong the number of elements that are not
   * @param largestError the largest absolute difference
   */
  public record Check(long wrong, double largestError) {
    public boolean passed() {
      return wrong == 0;
    }

    public Check plus(Check other) {
      return new Check(wrong + other.wrong, Math.max(largestError, other.largestError));
    }
  }

  private static final Check NOTHING = new Check(0, 0);

  private final Conv conv;
  private final Tensor weights;
  private final Tensor input;
  private final Tensor result;

  private Reference(Product product) {
    conv = product.conv;
    weights = product.left;
    input = product.right;
    result = product.result;
  }

  public static Check check(Layer layer, Tensor ifmap, Tensor filter, Tensor ofmap) {
    Reference reference = new Reference(new Product(layer, ifmap.type(), ifmap, filter, ofmap));
    Conv conv = reference.conv;
    return IntStream.range(0, conv.batch() * conv.filters())
        .parallel()
        .mapToObj(plane -> reference.check(plane / conv.filters(), plane % conv.filters()))
        .reduce(NOTHING, Check::plus);
  }

  private Check check(int image, int filter) {
    int height = conv.height().outputs();
    double[] sums = new double[conv.width().outputs()];
    double[] magnitudes = new double[sums.length];
    Check check = NOTHING;
    for (int y = 0; y < height; y++) {
      Arrays.fill(sums, 0);
      Arrays.fill(magnitudes, 0);
      sumLine(image, filter, y, sums, magnitudes);
      int start = ((image * conv.filters() + filter) * height + y) * sums.length;
      for (int x = 0; x < sums.length; x++) {
        check = check.plus(compare(result.get(start + x), sums[x], magnitudes[x]));
      }
    }
    return check;
  }

  private void sumLine(int image, int filter, int y, double[] sums, double[] magnitudes) {
    Window down = conv.height();
    Window across = conv.width();
    int channels = conv.channels() / conv.groups();
    int firstPlane = image * conv.channels() + filter / (int) conv.n() * channels;
    int tap = filter * (int) conv.k();
    for (int plane = firstPlane; plane < firstPlane + channels; plane++) {
      for (int tapY = 0; tapY < down.filter(); tapY++) {
        int line = down.position(y, tapY);
        boolean onInput = line >= 0 && line < down.input();
        int start = (plane * down.input() + line) * across.input();
        for (int tapX = 0; tapX < across.filter(); tapX++) {
          double weight = weights.get(tap++);
          for (int x = 0; x < sums.length; x++) {
            int place = across.position(x, tapX);
            boolean inside = onInput && place >= 0 && place < across.input();
            double product = weight * (inside ? input.get(start + place) : 0);
            sums[x] += product;
            magnitudes[x] += Math.abs(product);
          }
        }
      }
    }
  }

  private Check compare(double found, double sum, double magnitude) {
    boolean integer = result.type().isInteger();
    double expected = integer ? (int) (long) sum : sum;
    if (!Double.isFinite(found) || !Double.isFinite(expected)) {
      boolean same = Float.compare((float) found, (float) expected) == 0;
      return same ? NOTHING : new Check(1, Double.POSITIVE_INFINITY);
    }
    double error = Math.abs(found - expected);
    double steps = conv.k() + 1.0;
    double allowed =
        integer ? 0 : Math.expm1(steps * 0x1p-24) * magnitude + steps * Float.MIN_VALUE;
    return new Check(error <= allowed ? 0 : 1, error);
  }
}
