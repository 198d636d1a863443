package org.pudiannao.cli;

import org.jspecify.annotations.Nullable;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.DataType;
import org.pudiannao.systolic.DesignSpace;
import org.pudiannao.systolic.Schedule;
import picocli.CommandLine.Option;

/** The options that describe the mesh itself, which all the systolic commands take. */
final class MeshOptions {
  @Option(names = "--array", paramLabel = "RxC", description = "Rows and columns of PEs.")
  @Nullable String array;

  @Option(
      names = "--schedule",
      paramLabel = "NAME",
      description = "overlapped (default) hides loads and drains behind the work; serial does not.")
  Schedule schedule = Schedule.OVERLAPPED;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description =
          "Of the operands: int8, f16, bf16 or f32. Default: that of their files, or int8.")
  @Nullable String type;

  /** The designs that these options make of a base. */
  DesignSpace space(Accelerator base) {
    DataType[] types = {DataType.INT8, DataType.F16, DataType.BF16, DataType.F32};
    DataType chosen = type == null ? base.type() : Names.find("type", type, types);
    DesignSpace space = new DesignSpace(base.withSchedule(schedule).withType(chosen));
    String shapes = array;
    if (shapes == null) return space;
    return Quantities.of(
        "--array", shapes, () -> space.arrays(Quantities.list(shapes, Quantities::shapes)));
  }

  static Accelerator only(DesignSpace space) {
    if (space.size() == 1) return space.design(0);
    throw new IllegalArgumentException(
        "these options make "
            + space.size()
            + " designs; give one value each, or use 'pudiannao sweep'");
  }
}
