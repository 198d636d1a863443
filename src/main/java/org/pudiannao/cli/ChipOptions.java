package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Setting;
import picocli.CommandLine.Option;

/** The chip, as every command that simulates one takes it. */
final class ChipOptions {
  @Option(
      names = {"-c", "--config"},
      paramLabel = "FILE",
      description = "Reads settings from lines such as 'rows = 8'.")
  @Nullable Path file;

  @Option(names = "--array", paramLabel = "RxC", description = "The PE array, from 1x1 to 64x64.")
  @Nullable String array;

  @Option(
      names = "--set",
      paramLabel = "SETTING=N",
      description = "Changes the chip further, as in registers=32. See docs/chip.md.")
  Map<Setting, Integer> settings = new LinkedHashMap<>();

  ChipConfig config() {
    ChipConfig config = file == null ? ChipConfig.DEFAULT : ChipConfig.read(file);
    if (array != null) {
      if (!array.matches("[0-9]{1,9}[xX×][0-9]{1,9}")) {
        throw new IllegalArgumentException(
            "--array takes a shape such as 8x32, not '" + array + "'");
      }
      String[] sides = array.split("[xX×]", 2);
      config = config.with(Setting.ROWS, Integer.parseInt(sides[0]));
      config = config.with(Setting.COLUMNS, Integer.parseInt(sides[1]));
    }
    for (Map.Entry<Setting, Integer> setting : settings.entrySet()) {
      config = config.with(setting.getKey(), setting.getValue());
    }
    return config;
  }
}
