package org.pudiannao.mlu;

import static org.pudiannao.mlu.Design.round;

import org.pudiannao.mlu.Instruction.Shape;
import org.pudiannao.numeric.Format;

/**
 * The specification of the MLU's first five stages, one FU and one cycle at a time. An operation
 * computed in f32 and then rounded to f16 gives what an f16 unit gives, since 24 ≥ 2·11 + 2.
 */
final class Pipeline {
  private final int width;
  private final Format narrow;
  private final Format wide;
  private final float[] lanes;

  Pipeline(Design design) {
    width = design.lanes();
    narrow = design.narrow();
    wide = design.wide();
    lanes = new float[width];
  }

  /** Adds to each sum what its hot row and its cold column give. */
  void sum(Route route, Shape shape, Tile tile) {
    for (int row = 0; row < shape.rows(); row++) {
      for (int column = 0; column < shape.columns(); column++) {
        int at = row * shape.columns() + column;
        float acc = tile.sums()[at] + 0f; // Acc has no negative zero.
        for (int from = 0; from < shape.depth(); from += width) {
          for (int lane = 0; lane < width; lane++) {
            int i = from + lane;
            lanes[lane] = i < shape.depth() ? element(route, shape, tile, row, column, i) : 0;
          }
          acc = round(wide, acc + tree(route.counts() ? wide : narrow));
        }
        tile.sums()[at] = acc;
      }
    }
  }

  /** With the tree bypassed, each hot row gives as many rows as the depth. */
  void each(Route route, Shape shape, Tile tile) {
    int at = 0;
    for (int row = 0; row < shape.rows(); row++) {
      for (int i = 0; i < shape.depth(); i++) {
        for (int column = 0; column < shape.columns(); column++) {
          tile.sums()[at++] = element(route, shape, tile, row, column, i);
        }
      }
    }
  }

  /** One lane of the Counter, or of the Adder and the Multiplier. */
  private float element(Route route, Shape shape, Tile tile, int row, int column, int i) {
    float hot = tile.hot()[row * shape.depth() + i];
    float cold = tile.cold()[i * shape.columns() + column];
    return switch (route) {
      case COUNT_EQUAL -> hot == cold ? 1 : 0;
      case COUNT_LESS -> hot < cold ? 1 : 0;
      case COUNT_BOTH -> hot != 0 && cold != 0 ? 1 : 0;
      case ADD -> round(narrow, hot + cold);
      case SUB -> round(narrow, hot - cold);
      case MUL, DOT -> round(narrow, hot * cold);
      case SUB_SQUARE, DISTANCE -> {
        float difference = round(narrow, hot - cold);
        yield round(narrow, difference * difference);
      }
      default -> throw new IllegalStateException(route + " passes no lane");
    };
  }

  /** Adds neighbours, level by level. */
  private float tree(Format format) {
    for (int adders = width / 2; adders > 0; adders /= 2) {
      for (int i = 0; i < adders; i++) lanes[i] = round(format, lanes[2 * i] + lanes[2 * i + 1]);
    }
    return lanes[0];
  }
}
