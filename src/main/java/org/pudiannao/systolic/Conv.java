package org.pudiannao.systolic;

/**
 * A 2-D convolution: ifmap [batch, channels, height, width] and filter [filters, channels / groups,
 * height, width] give ofmap [batch, filters, height, width]. It is depthwise if there are as many
 * groups as channels.
 */
public record Conv(
    String name, int batch, int channels, int filters, int groups, Window height, Window width)
    implements Layer {
  public Conv {
    Sizes.requirePositive("the batch size", batch);
    Sizes.requirePositive("the number of channels", channels);
    Sizes.requirePositive("the number of filters", filters);
    Sizes.requirePositive("the number of groups", groups);
    if (channels % groups != 0 || filters % groups != 0) {
      throw new IllegalArgumentException(
          channels
              + " channels and "
              + filters
              + " filters do not split into "
              + groups
              + " groups");
    }
    try {
      long outputs = Sizes.times((long) batch * filters, height.outputs(), width.outputs());
      Sizes.times(outputs, (long) height.filter() * width.filter(), channels / groups);
    } catch (ArithmeticException e) {
      throw Sizes.tooLarge(name, e);
    }
  }

  /** One square image and square filters, in one group. */
  public Conv(String name, int channels, int filters, Window side) {
    this(name, 1, channels, filters, 1, side, side);
  }

  public Conv withGroups(int groups) {
    return new Conv(name, batch, channels, filters, groups, height, width);
  }

  @Override
  public long m() {
    return (long) batch * height.outputs() * width.outputs();
  }

  @Override
  public long n() {
    return filters / groups;
  }

  @Override
  public long k() {
    return (long) height.filter() * width.filter() * (channels / groups);
  }

  @Override
  public long[] ifmapShape() {
    return new long[] {batch, channels, height.input(), width.input()};
  }

  @Override
  public long[] filterShape() {
    return new long[] {filters, channels / groups, height.filter(), width.filter()};
  }

  @Override
  public long[] ofmapShape() {
    return new long[] {batch, filters, height.outputs(), width.outputs()};
  }

  @Override
  public Conv batched(int factor) {
    Sizes.requireWithin("the batch size", factor, 1, Integer.MAX_VALUE / batch);
    return new Conv(name, batch * factor, channels, filters, groups, height, width);
  }
}
