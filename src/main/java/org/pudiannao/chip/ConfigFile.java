package org.pudiannao.chip;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A configuration as text: a {@code name = value} a line, and comments after {@code #}. */
final class ConfigFile {
  private static final int VERSION = 1;

  private final Set<Setting> seen = EnumSet.noneOf(Setting.class);
  private boolean versioned;
  private ChipConfig config = ChipConfig.DEFAULT;

  private ConfigFile() {}

  static String print(ChipConfig config) {
    StringBuilder text = new StringBuilder("version = " + VERSION + "\n");
    for (Setting setting : Setting.values())
      text.append(setting + " = " + config.get(setting) + "\n");
    return text.toString();
  }

  static ChipConfig parse(String file, String text) {
    ConfigFile reader = new ConfigFile();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).split("[#;]", 2)[0].replace('\u00a0', ' ').strip();
      try {
        if (!line.isEmpty() && !line.equalsIgnoreCase("[chip]")) reader.take(line);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(file + ":" + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (reader.seen.isEmpty() && !reader.versioned) {
      throw new IllegalArgumentException(file + " has no settings");
    }
    return reader.config;
  }

  private void take(String line) {
    String[] sides = line.split("[=:]", 2);
    if (sides.length < 2) throw new IllegalArgumentException("expected a line such as 'rows = 8'");
    String name = sides[0].strip().toLowerCase(Locale.ROOT).replace('_', '-');
    String digits = sides[1].replace("\"", "").strip();
    if (!digits.matches("[-+]?[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          name + " needs a plain whole number, not '" + digits + "'");
    }
    int value = Integer.parseInt(digits);
    if (name.equals("version")) {
      versioned = true;
      if (value == VERSION) return;
      throw new IllegalArgumentException(
          "this release reads version " + VERSION + ", not " + value);
    }
    Setting setting =
        Arrays.stream(Setting.values())
            .filter(candidate -> candidate.toString().equals(name))
            .findAny()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "unknown setting '" + name + "'; they are " + List.of(Setting.values())));
    if (!seen.add(setting)) throw new IllegalArgumentException(setting + " is set twice");
    config = config.with(setting, value);
  }
}
