package org.pudiannao.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pudiannao.graph.Graph;
import org.pudiannao.graph.Ranges.Literal;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.FloatBinaryOperator;

class RangeTextTest {
  @Test
  void plainBounds() {
    assertThat(ones((x, _) -> x < 0 ? 1 : 0)).isEqualTo("x < 0");
    assertThat(ones((x, _) -> x >= 0 && x < 2.5f ? 1 : 0)).isEqualTo("0 <= x < 2.5");
    assertThat(ones((x, _) -> x < -1 || x > 3 ? 1 : 0)).isEqualTo("x < -1 or 3 < x");
    assertThat(ones((_, y) -> y == 2 ? 1 : 0)).isEqualTo("y == 2");
    assertThat(ones((x, _) -> x > 2 && x < 1 ? 1 : 0)).isEqualTo("no input");
  }

  @Test
  void nanGoesWhereJavaSendsIt() {
    assertThat(ones((x, _) -> !(x < 1) ? 1 : 0)).isEqualTo("1 <= x or x is NaN");
    assertThat(ones((x, _) -> Float.isNaN(x) ? 1 : 0)).isEqualTo("x is NaN");
  }

  @Test
  void boundsAreFollowedBackThroughArithmeticAndBits() {
    assertThat(ones((x, _) -> x * x < 4 ? 1 : 0)).isEqualTo("|x| < 2");
    assertThat(ones((x, _) -> 2 * x - 1 >= 5 ? 1 : 0)).isEqualTo("3 <= x");
    assertThat(ones((x, _) -> (int) x == 3 ? 1 : 0)).isEqualTo("3 <= x < 4");
    assertThat(ones((x, _) -> (Float.floatToRawIntBits(x) & 0x7fff_ffff) < 0x3f00_0000 ? 1 : 0))
        .isEqualTo("|x| < 0.5");
  }

  @Test
  void whatIsNoRangeIsShownAsAFormula() {
    assertThat(ones((x, y) -> x < y ? 1 : 0)).isEqualTo("x < y");
  }

  /** The inputs for which a function that gives 1 or 0 gives 1. */
  private static String ones(FloatBinaryOperator function) {
    Graph graph = BinaryKernel.of(function).lifted().graph();
    var choice = graph.result();
    return new RangeText(2)
        .of(List.of(new Literal(choice.operand(0), !choice.operand(1).isConstant(0))));
  }
}
