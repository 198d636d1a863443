package org.pudiannao.ml;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pudiannao.mlu.Misc;
import org.pudiannao.mlu.Route;

/**
 * A multi-layer perceptron. Its outputs are costs, as the k-sorter finds the least. It learns by
 * AdaMax, which needs no square root and does not care about the size of a gradient. Weights are
 * kept in f32, and rounded on their way into the MLU.
 */
final class Perceptron implements Predictor {
  private static final int BATCH = 32;
  private static final int EPOCHS = 20;
  private static final int LEAST_STEPS = 2000;
  private static final double RATE = 0.01;
  private static final double MOMENTUM = 0.9;
  private static final double FORGETTING = 0.999;
  private static final float LEAST_PEAK = 1e-6f;
  private static final Misc.Table RELU = new Misc.Table(-1, 1, 0, 0, 1, 0);

  private static final Phase FORWARD =
      Phase.empty(
          "forward",
          "dot products; ReLU and softmax by interpolation",
          "standardises; draws the first weights and each batch");
  private static final Phase BACKWARD =
      Phase.empty("backward", "dot products for the errors and the gradients", "nothing");
  private static final Phase UPDATE =
      Phase.empty("update", "AdaMax, in the ALUs", "lowers the rate");
  private static final Phase PREDICT =
      Phase.empty("predict", "dot products, ReLU, and the least cost", "standardises the rows");

  /** Where a layer lies in a vector of all parameters, or of their gradients. */
  private record Layer(int at, int inputs, int outputs) {
    Matrix weights(Matrix all) {
      return all.columns(at, inputs * outputs).reshaped(outputs, inputs);
    }

    Matrix biases(Matrix all) {
      return all.columns(at + inputs * outputs, outputs);
    }

    int end() {
      return Math.addExact(at, Math.multiplyExact(inputs + 1, outputs));
    }
  }

  private final Machine chip;
  private final Scaler scaler;
  private final List<Layer> layers = new ArrayList<>();
  private final Matrix parameters;

  Perceptron(Machine chip, Dataset data, Technique.Dnn settings, SplittableRandom random) {
    this.chip = chip;
    Classes classes = new Classes(data);
    scaler = Scaler.standard(data.rows);
    Layer last = new Layer(0, -1, data.features());
    List<Integer> sizes = new ArrayList<>(settings.hidden());
    sizes.add(classes.count());
    for (int size : sizes) {
      last = new Layer(last.end(), last.outputs(), size);
      layers.add(last);
    }
    parameters = Matrix.floats(1, last.end());
    for (Layer layer : layers) {
      double limit = Math.sqrt(6.0 / (layer.inputs() + layer.outputs()));
      for (int i = 0; i < layer.inputs() * layer.outputs(); i++) {
        parameters.set(0, layer.at() + i, (float) random.nextDouble(-limit, limit));
      }
    }
    long batches = Math.ceilDiv(data.size(), BATCH);
    long steps = settings.epochs() * batches;
    if (steps == 0) steps = Math.max(LEAST_STEPS, EPOCHS * batches);
    train(scaler.rows(data.rows, chip.narrow), classes, steps, random);
  }

  @Override
  public double[] predict(double[][] rows) {
    chip.enter(PREDICT);
    return Predictor.winners(chip.least(forward(scaler.columns(rows, chip.narrow)).getLast()));
  }

  private void train(Matrix rows, Classes classes, long steps, SplittableRandom random) {
    Matrix gradients = Matrix.floats(1, parameters.columns);
    Matrix momenta = Matrix.floats(1, parameters.columns);
    Matrix peaks = Matrix.floats(1, parameters.columns);
    Matrix floor = Machine.like(peaks, LEAST_PEAK);
    Misc.Table exp = chip.decay(1);
    int[] order = IntStream.range(0, rows.rows).toArray();
    int[] batch = new int[Math.min(BATCH, rows.rows)];
    int drawn = 0;
    for (long step = 0; step < steps; step++) {
      Matrix truth = Matrix.floats(classes.count(), batch.length);
      for (int i = 0; i < batch.length; i++, drawn = (drawn + 1) % order.length) {
        int pick = random.nextInt(drawn, order.length);
        batch[i] = order[pick];
        order[pick] = order[drawn];
        order[drawn] = batch[i];
        truth.set(classes.of[batch[i]], i, 1);
      }
      chip.enter(FORWARD);
      List<Matrix> values = forward(rows.gather(batch).transposed());
      Matrix chances = softmax(values.getLast(), exp);
      chip.enter(BACKWARD);
      backward(values, chip.update(truth, Route.ALU_SUB, chances), gradients);

      chip.enter(UPDATE);
      chip.addScaled(gradients, MOMENTUM, momenta, momenta);
      chip.addScaled(floor, FORGETTING, peaks, peaks);
      chip.update(peaks, Route.ALU_PEAK, gradients);
      chip.alu(momenta, Route.ALU_DIV, peaks, gradients);
      double done = (double) step / (double) steps;
      chip.addScaled(parameters, -RATE * (1 - MOMENTUM) * (1 - done), gradients, parameters);
      chip.listener.trained(done);
    }
  }

  /** The input and each layer's output, with a column for each row of data. */
  private List<Matrix> forward(Matrix input) {
    List<Matrix> values = new ArrayList<>(List.of(input));
    for (Layer layer : layers) {
      boolean hidden = values.size() < layers.size();
      Matrix out = new Matrix(hidden ? chip.narrow : chip.wide, layer.outputs(), input.columns);
      Matrix biases = layer.biases(parameters).transposed().repeat(out.rows, out.columns);
      Misc activation = hidden ? RELU : Misc.BYPASS;
      Matrix weights = layer.weights(parameters);
      values.add(chip.sums(Route.DOT, weights, values.getLast(), biases, activation, out));
    }
    return values;
  }

  private Matrix softmax(Matrix costs, Misc.Table exp) {
    Matrix least = chip.least(costs).row(0).repeat(costs.rows, costs.columns);
    Matrix odds = chip.alu(costs, Route.ALU_SUB, least);
    chip.misc(odds, exp, odds);
    Matrix totals = chip.sums(Route.DOT, Matrix.constant(chip.narrow, 1, 1, odds.rows), odds);
    return chip.update(odds, Route.ALU_DIV, totals.repeat(odds.rows, odds.columns));
  }

  private void backward(List<Matrix> values, Matrix outputErrors, Matrix gradients) {
    Matrix errors = outputErrors;
    Matrix ones = Matrix.constant(chip.narrow, 1, 1, errors.columns);
    for (int i = layers.size() - 1; ; i--) {
      Layer layer = layers.get(i);
      Matrix input = values.get(i);
      chip.sums(Route.DOT, errors, input.transposed(), layer.weights(gradients));
      chip.sums(Route.DOT, ones, errors.transposed(), layer.biases(gradients));
      if (i == 0) return;
      errors = chip.sums(Route.DOT, layer.weights(parameters).transposed(), errors);
      chip.update(errors, Route.ALU_GATE, input);
    }
  }
}
