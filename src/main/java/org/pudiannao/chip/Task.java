package org.pudiannao.chip;

import java.util.List;
import org.pudiannao.kernel.BinaryKernel;
import org.pudiannao.kernel.UnaryKernel;

/**
 * A program and its memory, ready to be launched any number of times. The output may be an input.
 *
 * @param probe looks inside the latest launch
 */
public record Task(
    ChipProgram program, List<DeviceMemory> inputs, DeviceMemory output, Probe probe) {
  /**
   * Describes a task.
   *
   * @throws IllegalArgumentException unless there is memory for each input, all like the output
   */
  public Task {
    inputs = List.copyOf(inputs);
    ChipProgram.checkInputs(program.inputs(), inputs.size());
    for (DeviceMemory input : inputs) {
      if (input.type() != output.type() || input.elements() != output.elements()) {
        throw new IllegalArgumentException("a task's memory must all have one type and length");
      }
    }
  }

  /** Sets each element of {@code out} to the function of that of {@code in}. */
  public static Task of(UnaryKernel kernel, DeviceMemory in, DeviceMemory out) {
    return of(ChipProgram.of(kernel), List.of(in), out);
  }

  /** Likewise with two inputs. */
  public static Task of(BinaryKernel kernel, DeviceMemory x, DeviceMemory y, DeviceMemory out) {
    return of(ChipProgram.of(kernel), List.of(x, y), out);
  }

  /** Likewise for any program. */
  public static Task of(ChipProgram program, List<DeviceMemory> inputs, DeviceMemory out) {
    return new Task(program, inputs, out, new Probe());
  }

  /** The same task, with a probe. */
  public Task with(Probe watching) {
    return new Task(program, inputs, output, watching);
  }
}
