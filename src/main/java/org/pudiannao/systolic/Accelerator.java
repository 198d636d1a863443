package org.pudiannao.systolic;

/**
 * A design: a mesh of PEs, how it is driven, and its memory.
 *
 * @param type of both operands
 */
public record Accelerator(
    int rows, int columns, Dataflow dataflow, Schedule schedule, DataType type, Memory memory) {
  /** 32×32, weight stationary, overlapped, int8, with {@link Memory#DEFAULT}. */
  public static final Accelerator DEFAULT =
      new Accelerator(32, 32, Dataflow.WS, Schedule.OVERLAPPED, DataType.INT8, Memory.DEFAULT);

  private static final int LONGEST_SIDE = 1 << 20;

  public Accelerator {
    Sizes.requireWithin("the array's rows", rows, 1, LONGEST_SIDE);
    Sizes.requireWithin("the array's columns", columns, 1, LONGEST_SIDE);
    if (type == DataType.INT32) {
      throw new IllegalArgumentException("operands are int8, f16, bf16 or f32, not int32");
    }
  }

  public Accelerator withArray(int rows, int columns) {
    return new Accelerator(rows, columns, dataflow, schedule, type, memory);
  }

  public Accelerator withDataflow(Dataflow dataflow) {
    return new Accelerator(rows, columns, dataflow, schedule, type, memory);
  }

  public Accelerator withSchedule(Schedule schedule) {
    return new Accelerator(rows, columns, dataflow, schedule, type, memory);
  }

  public Accelerator withType(DataType type) {
    return new Accelerator(rows, columns, dataflow, schedule, type, memory);
  }

  public Accelerator withMemory(Memory memory) {
    return new Accelerator(rows, columns, dataflow, schedule, type, memory);
  }

  public long pes() {
    return (long) rows * columns;
  }
}
