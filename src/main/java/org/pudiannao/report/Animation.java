package org.pudiannao.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.MeshState;
import org.pudiannao.systolic.Register;
import org.pudiannao.systolic.Tensor;
import tools.jackson.jr.ob.JSON;

/** Records the clocked engine's states, and plays them on a page. */
public final class Animation implements Consumer<MeshState> {
  private static final int LONGEST_SIDE = 32;
  private static final int MOST_PE_CYCLES = 250_000;

  private final Accelerator design;
  private final String subject;

  /** For each cycle and PE: its registers in their order, then its propagate bit. */
  private final List<List<String>> frames = new ArrayList<>();

  private final List<String> matrices = new ArrayList<>();

  public Animation(Accelerator design, String subject) {
    this.design = design;
    this.subject = subject;
  }

  /** Whether a run is small enough to be shown. */
  public static boolean fits(Accelerator design, long cycles) {
    return Math.max(design.rows(), design.columns()) <= LONGEST_SIDE
        && cycles <= MOST_PE_CYCLES / design.pes();
  }

  /** Stops recording once the run has outgrown the page. */
  @Override
  public void accept(MeshState state) {
    if (!fits(design, frames.size())) return;
    List<String> frame = new ArrayList<>();
    for (int row = 0; row < design.rows(); row++) {
      for (int column = 0; column < design.columns(); column++) {
        for (Register register : Register.values())
          frame.add(text(state.value(register, row, column)));
        frame.add(state.propagate(row, column) ? "1" : "0");
      }
    }
    frames.add(frame);
  }

  /** Sets a small matrix below the array, for the reader to follow its values. */
  public void show(String name, Tensor matrix) {
    long[] shape = matrix.shape();
    if (shape.length != 2 || Math.max(shape[0], shape[1]) > LONGEST_SIDE) return;
    Columns rows = new Columns();
    for (int start = 0; start < matrix.size(); start += (int) shape[1]) {
      IntStream row = IntStream.range(start, start + (int) shape[1]);
      rows.row(row.mapToObj(i -> text(matrix.get(i))).toArray(String[]::new));
    }
    matrices.add(name + "\n" + rows);
  }

  public Page addTo(Page page) {
    page.heading("The array, cycle by cycle");
    if (frames.isEmpty() || !fits(design, frames.size())) {
      return page.paragraph(
          "The array is animated for up to %s PEs a side and %s PE cycles. Try a smaller problem, such as --gemm 6x4x8 --array 4x4."
              .formatted(LONGEST_SIDE, MOST_PE_CYCLES));
    }
    String down = design.dataflow() == Dataflow.OS ? "the filter's element" : "the partial sum";
    page.paragraph(
        "Every register after each cycle of '%s'. In each PE, → is the operand that moves right and ↓ is %s. The propagate bit p chooses which of r0 and r1 works (in bold) while the other is free to shift values down. A PE is shaded while its operand is not zero. Stalls are left out%s."
            .formatted(
                subject, down, design.type().isInteger() ? "" : ", and values have four digits"));
    page.markup(
        "<script>const meshColumns = %s, meshFrames = %s;</script>\n%s"
            .formatted(
                design.columns(), JSON.std.asString(frames), Page.resource("animation.html")));
    return matrices.isEmpty() ? page : page.preformatted(String.join("\n", matrices));
  }

  private String text(double value) {
    if (design.type().isInteger()) return Long.toString((long) value);
    return Double.isFinite(value) ? Axis.label(value) : Double.toString(value);
  }
}
