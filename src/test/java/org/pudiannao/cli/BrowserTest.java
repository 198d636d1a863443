package org.pudiannao.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.pudiannao.cli.CommandTest.pudiannao;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pudiannao.io.TensorFile;
import org.pudiannao.systolic.Tensor;

/** Opens a page in headless Chromium, if there is one, and works its controls. */
class BrowserTest {
  /** Logs what a reader sees: a line for each look, with the working register in brackets. */
  private static final String READER =
      """
      <pre id="log"></pre><script>
      const element = id => document.getElementById(id);
      const say = text => element("log").textContent += text + "\\n";
      const text = line => {
        const value = line.innerText.split(/ +/)[1];
        return getComputedStyle(line).fontWeight > 400 ? `[${value}]` : value;
      };
      const look = () => say([element("shown").innerText,
          ...[...element("mesh").children].map(pe => [...pe.children].map(text).join(" "))].join(" | "));
      look();
      for (let i = 0; i < 6; i++) { element("step").click(); look(); }
      element("back").click(); look();
      element("cycle").value = 2; element("cycle").dispatchEvent(new Event("input")); look();
      element("play").click(); say(element("play").innerText);
      setTimeout(() => {
        look(); say(element("play").innerText);
        say(document.querySelector("td").innerText + " made " + document.querySelectorAll("b").length);
        say(document.querySelector("pre").innerText.split("×")[1].replace(/\\s+/g, " "));
        say("fetched " + performance.getEntriesByType("resource").length);
      }, 5000);
      </script>
      """;

  /** [1 2; 3 4] × [5 6; 7 8]. A PE is: right, down, r0, r1, p. The products leave the last two. */
  private static final List<String> CYCLES =
      List.of(
          "cycle 1 of 6 | 0 0 7 [0] 0 | 0 0 0 [0] 0 | 0 0 0 [0] 0 | 0 0 0 [0] 0",
          "cycle 2 of 6 | 0 0 5 [0] 0 | 0 0 8 [0] 0 | 0 0 7 [0] 0 | 0 0 0 [0] 0",
          "cycle 3 of 6 | 1 5 [5] 0 1 | 0 0 6 [0] 0 | 0 0 7 [0] 0 | 0 0 8 [0] 0",
          "cycle 4 of 6 | 3 15 [5] 0 1 | 1 6 [6] 0 1 | 2 19 [7] 0 1 | 0 0 8 [0] 0",
          "cycle 5 of 6 | 0 0 [5] 0 1 | 3 18 [6] 0 1 | 4 43 [7] 0 1 | 2 22 [8] 0 1",
          "cycle 6 of 6 | 0 0 [5] 0 1 | 0 0 [6] 0 1 | 0 0 [7] 0 1 | 4 50 [8] 0 1");

  @TempDir Path folder;

  @Test
  void theAnimationStepsThroughAProduct() throws Exception {
    TensorFile.write(folder.resolve("a.npy"), Tensor.of(new byte[] {1, 2, 3, 4}, 2, 2));
    TensorFile.write(folder.resolve("b.npy"), Tensor.of(new byte[] {5, 6, 7, 8}, 2, 2));
    Files.writeString(folder.resolve("net.csv"), "<b>x</b>,2,2,2");
    String line = "systolic -t @net.csv --array 2x2 --ifmap @a.npy --filter @b.npy --html @p.html";
    assertThat(pudiannao(line.replace("@", folder + File.separator)).status()).isZero();

    List<String> log = read(folder.resolve("p.html"));
    assertThat(log.subList(0, 6)).isEqualTo(CYCLES);
    assertThat(log.subList(6, log.size()))
        .as("past the end, back, the slider, playing to the end, the layer's name, the result")
        .containsExactly(
            CYCLES.get(5),
            CYCLES.get(4),
            CYCLES.get(2),
            "Pause",
            CYCLES.get(5),
            "Play",
            "&lt;b&gt;x&lt;/b&gt; made 0",
            " filter 19 22 43 50 ",
            "fetched 0");
  }

  private List<String> read(Path page) throws Exception {
    Optional<Path> browser = chromium();
    assumeTrue(browser.isPresent(), "there is no Chromium on the PATH");
    Files.writeString(page, Files.readString(page).replace("</body>", READER + "</body>"));
    String flags =
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
            + " --disable-component-update --disable-sync --virtual-time-budget=10000 --dump-dom";
    List<String> command = new ArrayList<>(List.of(flags.split(" ")));
    command.addFirst(browser.get().toString());
    command.add("--user-data-dir=" + folder.resolve("profile"));
    // Chromium refuses to start as root with its sandbox.
    if (System.getProperty("user.name").equals("root")) command.add("--no-sandbox");
    command.add(page.toUri().toString());
    Path dom = folder.resolve("dom.html");
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(errors.toFile())
            .start();
    boolean ended = process.waitFor(2, TimeUnit.MINUTES);
    process.destroyForcibly();
    assertThat(ended && process.exitValue() == 0).as(Files.readString(errors)).isTrue();
    return Files.readString(dom).split("<pre id=\"log\">|</pre><script>", -1)[1].lines().toList();
  }

  private static Optional<Path> chromium() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(bin -> Stream.of("chromium", "chromium-browser").map(name -> Path.of(bin, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
