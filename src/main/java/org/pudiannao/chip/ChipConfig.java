package org.pudiannao.chip;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Unit;
import org.pudiannao.mlu.Design;

/**
 * An immutable value for each {@link Setting}. Cycles depend on it. Results depend only on the
 * MLU's lanes, bits and segments, and only in the MLU.
 */
public final class ChipConfig {
  /** The chip that {@link Device#open()} simulates. */
  public static final ChipConfig DEFAULT =
      new ChipConfig(
          Arrays.stream(Setting.values()).mapToInt(setting -> setting.standard).toArray());

  private final int[] values;
  private final PeModel pe;
  private final Precision precision;

  private ChipConfig(int[] values) {
    this.values = values;
    this.precision = Precision.of(get(Setting.MLU_BITS));
    Map<Unit, PeModel.Pipe> pipes = new EnumMap<>(Unit.class);
    for (Unit unit : EnumSet.complementOf(EnumSet.of(Unit.VECTOR))) {
      int slots = get(Setting.valueOf(unit.name() + "_SLOTS"));
      pipes.put(unit, new PeModel.Pipe(slots, get(Setting.valueOf(unit.name() + "_LATENCY"))));
    }
    this.pe =
        new PeModel(
            get(Setting.REGISTERS),
            get(Setting.PREDICATES),
            pipes,
            get(Setting.HOP_LATENCY),
            get(Setting.OUTPUT_PORTS));
  }

  /**
   * The default chip, changed by a file's lines of the form {@code rows = 8}.
   *
   * @throws IllegalArgumentException with the file and line, if it cannot be read
   */
  public static ChipConfig read(Path file) {
    return ConfigFile.parse(file.toString(), TextFile.read(file));
  }

  /** The setting's value. */
  @SuppressWarnings("EnumOrdinal")
  public int get(Setting setting) {
    return values[setting.ordinal()];
  }

  /**
   * A copy with one setting changed.
   *
   * @throws IllegalArgumentException if the value is outside the setting's limits
   */
  @SuppressWarnings("EnumOrdinal")
  public ChipConfig with(Setting setting, int value) {
    if (value < setting.least || value > setting.most) {
      throw new IllegalArgumentException(
          setting + " must be from " + setting.least + " to " + setting.most + ", not " + value);
    }
    if (setting == Setting.MLU_LANES && Integer.bitCount(value) != 1) {
      throw new IllegalArgumentException(setting + " must be a power of two, not " + value);
    }
    int[] changed = values.clone();
    changed[setting.ordinal()] = value;
    return new ChipConfig(changed);
  }

  /** A copy whose MLU has that precision. */
  public ChipConfig withPrecision(Precision wanted) {
    return with(Setting.MLU_BITS, wanted.bits);
  }

  /** The MLU's precision. */
  public Precision precision() {
    return precision;
  }

  /** Billions of operations a second, were every adder and multiplier of every MLU at work. */
  public double peakGops() {
    return (double) mlu().operators() * get(Setting.CLOCK_MHZ) / 1e3;
  }

  /** The functional units, for the code generators. Not part of the API. */
  @SuppressWarnings("exports")
  public Design mlu() {
    return new Design(get(Setting.FUS), get(Setting.MLU_LANES), precision.narrow, precision.wide);
  }

  /** The time that so many cycles take. */
  public double seconds(long cycles) {
    return (double) cycles / (1e6 * get(Setting.CLOCK_MHZ));
  }

  /** An estimate of their energy: the whole chip's power, for all that time. */
  public double joules(long cycles) {
    return seconds(cycles) * get(Setting.MILLIWATTS) / 1e3;
  }

  /** The PEs in the array. */
  public int peCount() {
    return get(Setting.ROWS) * get(Setting.COLUMNS);
  }

  PeModel pe() {
    return pe;
  }

  /** Every setting, as a file that {@link #read} takes. */
  @Override
  public String toString() {
    return ConfigFile.print(this);
  }
}
