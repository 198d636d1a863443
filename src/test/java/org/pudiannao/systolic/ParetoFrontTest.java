package org.pudiannao.systolic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pudiannao.systolic.ParetoFront.Resource;

class ParetoFrontTest {
  @ParameterizedTest
  @EnumSource
  void itHoldsTheUnbeatenDesignsWhateverTheirOrder(Resource resource) {
    Random random = new Random(1);
    Network network = new Network("one", List.of(new Gemm("gemm", 9, 30, 20)));
    List<DesignPoint> points =
        Stream.generate(() -> DesignPoint.of(network, Cases.design(random))).limit(300).toList();
    ParetoFront forward = new ParetoFront(resource);
    ParetoFront backward = new ParetoFront(resource);
    points.forEach(forward::add);
    points.reversed().forEach(backward::add);
    List<DesignPoint> front = forward.points();
    assertThat(front).isEqualTo(backward.points());
    for (DesignPoint point : points) {
      double cost = resource.of(point.design());
      List<DesignPoint> asGood =
          front.stream()
              .filter(best -> resource.of(best.design()) <= cost && best.cycles() <= point.cycles())
              .toList();
      assertThat(asGood).isNotEmpty();
      if (front.contains(point)) assertThat(asGood).containsExactly(point);
    }
  }
}
