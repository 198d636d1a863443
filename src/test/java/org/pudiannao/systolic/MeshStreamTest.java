package org.pudiannao.systolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pudiannao.systolic.Register.EAST;
import static org.pudiannao.systolic.Register.SOUTH;
import static org.pudiannao.systolic.Register.STATIONARY_0;
import static org.pudiannao.systolic.Register.STATIONARY_1;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The textbook 2×2 examples. An element's value is its name: a_12 is 12, and b_21 is −21. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class MeshStreamTest {
  private static final Tensor A = matrix(11, 12, 21, 22);
  private static final Tensor B = matrix(-11, -12, -21, -22);
  private static final Tensor ALPHA = matrix(1, 2, 3, 4);
  private static final Tensor BETA = matrix(5, 6, 7, 8);
  private static final Tensor Y = matrix(31, 32, 41, 42);

  @Parameter boolean scalar;

  @Test
  void aProductTakesFourStagesAndTwoMoreToPreload() {
    List<String> stages = new ArrayList<>();
    boolean[][] before = new boolean[2][2];
    MeshStream.Result result =
        stream().multiply(A, B).run(state -> stages.add(stage(state, before)));
    assertThat(stages)
        .containsExactly(
            "",
            "load b11; load b21",
            "c11 = a11*b11; load b12; load b22",
            "c11 += a12*b21; c12 = a11*b12; c21 = a21*b11",
            "c12 += a12*b22; c21 += a22*b21; c22 = a21*b12",
            "c22 += a22*b22");
    assertThat(result.cycles()).isEqualTo(new Cycles(2, 1, 2, 1, 0));
    assertThat(result.products().getFirst().ints()).containsExactly(-373, -396, -693, -736);
  }

  @Test
  void newWeightsLoadIntoTheOtherRegisterWhileTheOldOnesWork() {
    List<String> corner = new ArrayList<>();
    MeshStream.Result result =
        stream().multiply(ALPHA, BETA).multiply(A, B).run(state -> corner.add(corner(state)));
    assertThat(corner)
        .containsExactly(
            "p0 r0=7 r1=0 a=0 below p0",
            "p0 r0=5 r1=0 a=0 below p0",
            "p1 r0=5 r1=-21 a=1 below p0",
            "p1 r0=5 r1=-11 a=3 below p1",
            "p0 r0=5 r1=-11 a=11 below p1",
            "p0 r0=5 r1=-11 a=21 below p0",
            "p0 r0=5 r1=-11 a=0 below p0",
            "p0 r0=5 r1=-11 a=0 below p0");
    assertThat(result.products())
        .map(Tensor::ints)
        .containsExactly(new int[] {19, 22, 43, 50}, new int[] {-373, -396, -693, -736});
  }

  @Test
  void keepingTheWeightsKeepsThePropagateBit() {
    List<String> corner = new ArrayList<>();
    MeshStream.Result result =
        stream()
            .multiply(ALPHA, BETA)
            .multiply(A)
            .multiply(ALPHA, Y)
            .run(state -> corner.add(corner(state)));
    assertThat(corner.subList(2, 8))
        .containsExactly(
            "p1 r0=5 r1=41 a=1 below p0",
            "p1 r0=5 r1=31 a=3 below p1",
            "p1 r0=5 r1=31 a=11 below p1",
            "p1 r0=5 r1=31 a=21 below p1",
            "p0 r0=5 r1=31 a=1 below p1",
            "p0 r0=5 r1=31 a=3 below p0");
    assertThat(result.cycles()).isEqualTo(new Cycles(2, 1, 6, 1, 0));
    assertThat(result.products())
        .map(Tensor::ints)
        .containsExactly(
            new int[] {19, 22, 43, 50},
            new int[] {139, 162, 259, 302},
            new int[] {113, 116, 257, 264});
  }

  /** Reads off the registers which weights have reached their place, and which MACs were done. */
  private static String stage(MeshState state, boolean[][] loaded) {
    TreeSet<String> events = new TreeSet<>();
    for (int row = 0; row < 2; row++) {
      for (int column = 0; column < 2; column++) {
        int a = state.word(EAST, row, column);
        int b = state.word(STATIONARY_0, row, column);
        boolean inPlace = b == (int) B.get(2 * row + column);
        if (inPlace && !loaded[row][column]) events.add("load b" + -b);
        if (a != 0) {
          int carried = state.word(SOUTH, row, column) - a * b;
          assertThat(carried).isEqualTo(row == 0 ? 0 : (a - 1) * (b + 10));
          events.add(
              "c%s%s %s a%s*b%s".formatted(a / 10, -b % 10, carried == 0 ? "=" : "+=", a, -b));
        }
        loaded[row][column] = inPlace;
      }
    }
    return String.join("; ", events);
  }

  private static String corner(MeshState state) {
    return "p%s r0=%s r1=%s a=%s below p%s"
        .formatted(
            state.propagate(0, 0) ? 1 : 0,
            state.word(STATIONARY_0, 0, 0),
            state.word(STATIONARY_1, 0, 0),
            state.word(EAST, 0, 0),
            state.propagate(1, 0) ? 1 : 0);
  }

  private MeshStream stream() {
    Simulator simulator = new Simulator(Accelerator.DEFAULT.withArray(2, 2));
    return new MeshStream(scalar ? simulator.scalar() : simulator);
  }

  private static Tensor matrix(int a, int b, int c, int d) {
    return Tensor.of(new byte[] {(byte) a, (byte) b, (byte) c, (byte) d}, 2, 2);
  }
}
