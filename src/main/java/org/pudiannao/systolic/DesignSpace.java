package org.pudiannao.systolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.pudiannao.systolic.Memory.Buffer;

/**
 * Every combination of some choices, applied to a base design. The designs are numbered, with the
 * choice that was added last changing fastest. It is immutable.
 */
public final class DesignSpace {
  /** An array's size. */
  public record Shape(int rows, int columns) {}

  private record Choice<T>(
      List<T> values,
      Map<T, Integer> places,
      Function<Accelerator, T> get,
      BiFunction<Accelerator, T, Accelerator> set) {
    Accelerator apply(Accelerator design, int place) {
      return set.apply(design, values.get(place));
    }

    int placeOf(Accelerator design) {
      return places.getOrDefault(get.apply(design), 0);
    }
  }

  private static final int MOST_DESIGNS = 1_000_000_000;

  private final Accelerator base;
  private final List<Choice<?>> choices;
  private final int size;

  public DesignSpace(Accelerator base) {
    this(base, List.of(), 1);
  }

  private DesignSpace(Accelerator base, List<Choice<?>> choices, int size) {
    this.base = base;
    this.choices = choices;
    this.size = size;
  }

  public DesignSpace arrays(List<Shape> shapes) {
    return vary(
        shapes,
        design -> new Shape(design.rows(), design.columns()),
        (design, shape) -> design.withArray(shape.rows, shape.columns));
  }

  public DesignSpace dataflows(List<Dataflow> dataflows) {
    return vary(dataflows, Accelerator::dataflow, Accelerator::withDataflow);
  }

  /** Gives all these buffers the same size, which is each of {@code bytes} in turn. */
  public DesignSpace buffers(List<Buffer> buffers, List<Long> bytes) {
    List<Buffer> tied = List.copyOf(buffers);
    return vary(
        bytes,
        design -> design.memory().bytes(tied.getFirst()),
        (design, size) -> {
          Memory memory = design.memory();
          for (Buffer buffer : tied) memory = memory.with(buffer, size);
          return design.withMemory(memory);
        });
  }

  public DesignSpace bandwidths(List<Double> bandwidths) {
    return vary(
        bandwidths,
        design -> design.memory().bandwidth(),
        (design, bandwidth) -> design.withMemory(design.memory().withBandwidth(bandwidth)));
  }

  public int size() {
    return size;
  }

  public Accelerator design(int index) {
    Accelerator design = base;
    int stride = size;
    for (Choice<?> choice : choices) {
      stride /= choice.values.size();
      design = choice.apply(design, index / stride % choice.values.size());
    }
    return design;
  }

  /** The number of a design, or −1 if it is not in this space. */
  public int indexOf(Accelerator design) {
    int index = 0;
    for (Choice<?> choice : choices) index = index * choice.values.size() + choice.placeOf(design);
    return design(index).equals(design) ? index : -1;
  }

  /** Repeated values count once, and bad ones are refused now. */
  private <T> DesignSpace vary(
      List<T> given, Function<Accelerator, T> get, BiFunction<Accelerator, T, Accelerator> set) {
    List<T> values = given.stream().distinct().toList();
    Sizes.requireWithin("the number of designs", (long) size * values.size(), 1, MOST_DESIGNS);
    Map<T, Integer> places = new HashMap<>();
    for (T value : values) places.put(get.apply(set.apply(base, value)), places.size());
    List<Choice<?>> more = new ArrayList<>(choices);
    more.add(new Choice<>(values, places, get, set));
    return new DesignSpace(base, more, size * values.size());
  }
}
