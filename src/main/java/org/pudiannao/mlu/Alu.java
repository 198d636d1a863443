package org.pudiannao.mlu;

import org.pudiannao.mlu.Instruction.Shape;

/** The ALU beside each MLU, in f32. Each operation has a loop, which the JVM can vectorise. */
final class Alu {
  private Alu() {}

  static void run(Route route, Shape shape, Tile tile) {
    float[] r = tile.sums();
    float[] c = tile.cold();
    int n = shape.rows() * shape.columns();
    switch (route) {
      case ALU_MOVE -> System.arraycopy(c, 0, r, 0, n);
      case ALU_ADD -> {
        for (int i = 0; i < n; i++) r[i] += c[i];
      }
      case ALU_SUB -> {
        for (int i = 0; i < n; i++) r[i] -= c[i];
      }
      case ALU_MUL -> {
        for (int i = 0; i < n; i++) r[i] *= c[i];
      }
      case ALU_DIV -> {
        for (int i = 0; i < n; i++) r[i] /= c[i];
      }
      case ALU_MUL_ADD -> {
        for (int row = 0; row < shape.rows(); row++) {
          float h = tile.hot()[row];
          int end = (row + 1) * shape.columns();
          for (int i = row * shape.columns(); i < end; i++) r[i] += h * c[i];
        }
      }
      case ALU_MIN -> {
        for (int i = 0; i < n; i++) r[i] = Math.min(r[i], c[i]);
      }
      case ALU_PEAK -> {
        for (int i = 0; i < n; i++) r[i] = Math.max(r[i], Math.abs(c[i]));
      }
      case ALU_GATE -> {
        for (int i = 0; i < n; i++) r[i] = c[i] > 0 ? r[i] : 0;
      }
      case ALU_EQUAL -> {
        for (int i = 0; i < n; i++) r[i] = r[i] == c[i] ? 1 : 0;
      }
      case ALU_LESS -> {
        for (int i = 0; i < n; i++) r[i] = r[i] < c[i] ? 1 : 0;
      }
      default -> throw new IllegalStateException(route + " is not the ALU's");
    }
  }
}
