package org.pudiannao.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.pudiannao.accuracy.BuiltIn;
import org.pudiannao.chip.ChipConfig;
import org.pudiannao.chip.Setting;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The function and the chip, as every command takes them. */
final class Target {
  @Parameters(paramLabel = "FUNCTION", description = "One of: ${COMPLETION-CANDIDATES}.")
  @SuppressWarnings("NullAway.Init")
  BuiltIn function;

  @Option(
      names = "--set",
      paramLabel = "SETTING=N",
      description = "Changes the chip, as in rows=8. The settings are in docs/chip.md.")
  Map<Setting, Integer> settings = new LinkedHashMap<>();

  ChipConfig config() {
    ChipConfig config = ChipConfig.DEFAULT;
    for (Map.Entry<Setting, Integer> setting : settings.entrySet()) {
      config = config.with(setting.getKey(), setting.getValue());
    }
    return config;
  }
}
