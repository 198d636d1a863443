package org.pudiannao.chip;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.pudiannao.isa.PeModel;
import org.pudiannao.isa.Unit;

/** An immutable value for each {@link Setting}. Cycles depend on it; results never do. */
public final class ChipConfig {
  /** The chip that {@link Device#open()} simulates. */
  public static final ChipConfig DEFAULT =
      new ChipConfig(
          Arrays.stream(Setting.values()).mapToInt(setting -> setting.standard).toArray());

  private final int[] values;

  private ChipConfig(int[] values) {
    this.values = values;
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
    int[] changed = values.clone();
    changed[setting.ordinal()] = value;
    return new ChipConfig(changed);
  }

  int peCount() {
    return get(Setting.ROWS) * get(Setting.COLUMNS);
  }

  PeModel pe() {
    Map<Unit, PeModel.Pipe> pipes = new EnumMap<>(Unit.class);
    for (Unit unit : Unit.values()) {
      int slots = get(Setting.valueOf(unit + "_SLOTS"));
      pipes.put(unit, new PeModel.Pipe(slots, get(Setting.valueOf(unit + "_LATENCY"))));
    }
    return new PeModel(get(Setting.REGISTERS), get(Setting.PREDICATES), pipes);
  }
}
