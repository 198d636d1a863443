package org.pudiannao.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.configuration2.INIConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.Dataflow;
import org.pudiannao.systolic.Memory.Buffer;

/** A SCALE-Sim configuration of version 2 or 3. What it leaves out keeps its default. */
public final class ScaleSimConfig {
  private static final int MOST_BYTES = 1 << 20;

  /** Settings that change no figure, or only matter once a refused feature is on. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "run_name|(ifmap|filter|ofmap)offset|(read|write)requestbuffer|onchipmemorybank(s|ports)"
              + "|(ifmap|filter)srambank(bandwidth|num|port)|sparserep|optimizedmapping|blocksize"
              + "|randomnumbergeneratorseed|layoutcsvloc|topologycsvloc|bandwidth");

  private final Path file;
  private final List<String> lines;
  private final Map<String, String> values = new HashMap<>();
  private Accelerator design = Accelerator.DEFAULT;

  private ScaleSimConfig(Path file, String text) throws IOException, ConfigurationException {
    this.file = file;
    lines = text.lines().toList();
    INIConfiguration ini = new INIConfiguration();
    ini.read(new StringReader(text));
    for (String path : (Iterable<String>) ini::getKeys) {
      String key = path.substring(path.indexOf('.') + 1).replace("..", ".");
      Object given = ini.getProperty(path);
      for (Object value : given instanceof List<?> several ? several : List.of(given)) {
        set(key, value.toString().strip());
      }
    }
    if (values.isEmpty()) throw new IllegalArgumentException(file + " has no settings");
  }

  public static ScaleSimConfig read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES);
      if (bytes.length == MOST_BYTES) throw new IOException("it is too long for a configuration");
      String text = new String(bytes, UTF_8).replace("\ufeff", "").replace('\u00a0', ' ');
      if (text.indexOf('\0') >= 0) throw new IOException("it is not UTF-8 text; save it as that");
      ScaleSimConfig config = new ScaleSimConfig(file, text);
      config.limitBandwidth();
      return config;
    } catch (IOException e) {
      throw FileProblem.reading(file, e);
    } catch (ConfigurationException e) {
      throw FileProblem.reading(file, new IOException(e.getMessage(), e));
    }
  }

  public Accelerator design() {
    return design;
  }

  /** The topology file that it names, if any. */
  public Optional<String> topology() {
    return Optional.ofNullable(values.get("topologycsvloc"));
  }

  private void set(String key, String value) {
    String name = key.toLowerCase(Locale.ROOT);
    String word = value.toLowerCase(Locale.ROOT);
    try {
      String earlier = values.put(name, value);
      if (earlier != null && !earlier.equals(value))
        throw new IllegalArgumentException("it is also set to '" + earlier + "'");
      switch (name) {
        case "arrayheight" -> design = design.withArray(whole(value), design.columns());
        case "arraywidth" -> design = design.withArray(design.rows(), whole(value));
        case "ifmapsramszkb" -> resize(Buffer.IFMAP, value);
        case "filtersramszkb" -> resize(Buffer.FILTER, value);
        case "ofmapsramszkb" -> resize(Buffer.ACCUMULATOR, value);
        case "dataflow" -> {
          require(word.matches("os|ws|is"), "it must be os, ws or is");
          design = design.withDataflow(Dataflow.valueOf(word.toUpperCase(Locale.ROOT)));
        }
        case "interfacebandwidth" -> require(word.matches("calc|user"), "it must be CALC or USER");
        case "memorybanks" -> require(word.equals("1"), "only one DRAM bank is modelled");
        case "sparsitysupport",
            "ifmapcustomlayout",
            "filtercustomlayout",
            "useramulatortrace",
            "timelinearmodel" ->
            require(word.matches("false|no|off|none|0"), "that is not modelled; turn it off");
        default -> require(HARMLESS.matcher(name).matches(), "there is no such setting here");
      }
    } catch (IllegalArgumentException e) {
      throw problem(key, value, e);
    }
  }

  /** With CALC, SCALE-Sim works out the bandwidth that is needed; so do we, always. */
  private void limitBandwidth() {
    if (!"user".equalsIgnoreCase(values.get("interfacebandwidth"))) return;
    String value = values.getOrDefault("bandwidth", "");
    try {
      design = design.withMemory(design.memory().withBandwidth(number(value)));
    } catch (IllegalArgumentException e) {
      throw problem("Bandwidth", value, e);
    }
  }

  private void resize(Buffer buffer, String kilobytes) {
    long bytes = Math.round(number(kilobytes) * 1024);
    design = design.withMemory(design.memory().with(buffer, bytes));
  }

  private static int whole(String value) {
    require(value.matches("\\d{1,9}"), "it must be a whole number");
    return Integer.parseInt(value);
  }

  private static double number(String value) {
    require(value.matches("\\d{1,18}(\\.\\d{1,18})?"), "it must be one number, in plain digits");
    return Double.parseDouble(value);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) throw new IllegalArgumentException(otherwise);
  }

  private IllegalArgumentException problem(String key, String value, Exception cause) {
    Pattern setting = Pattern.compile("(?i)\\s*" + Pattern.quote(key) + "\\s*([:=].*)?");
    String line = "";
    for (int i = 0; i < lines.size(); i++) {
      if (setting.matcher(lines.get(i)).matches()) line = ":" + (i + 1);
    }
    return new IllegalArgumentException(
        file + line + ": " + key + " is '" + value + "': " + cause.getMessage(), cause);
  }
}
