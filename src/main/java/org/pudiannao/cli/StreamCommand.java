package org.pudiannao.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pudiannao.io.TensorFile;
import org.pudiannao.report.Animation;
import org.pudiannao.report.DesignText;
import org.pudiannao.report.Page;
import org.pudiannao.systolic.Accelerator;
import org.pudiannao.systolic.MeshStream;
import org.pudiannao.systolic.Simulator;
import org.pudiannao.systolic.Tensor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "stream",
    description =
        "Streams products through a ws mesh, 2x2 by default, keeping or replacing its weights.",
    sortOptions = false,
    footer = "%nExample: pudiannao systolic stream alpha:beta A alpha:Y --html stream.html")
final class StreamCommand implements Runnable {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT[:WEIGHTS]",
      description =
          "A product; without WEIGHTS it keeps the last. Each matrix is a .npy file, or any name, which gets seeded digits.")
  List<String> products = new ArrayList<>();

  @Mixin MeshOptions mesh = new MeshOptions();

  @Mixin Seed seed = new Seed();

  @Mixin WaveformOption waveform = new WaveformOption();
  @Mixin Destinations to = new Destinations();

  private final Map<String, Tensor> matrices = new LinkedHashMap<>();

  @Override
  public void run() {
    to.requireOwnOptions();
    List<Path> files =
        products.stream()
            .flatMap(product -> names(product).stream())
            .map(Path::of)
            .filter(LayerRunner::isFile)
            .toList();
    files.forEach(to::reads);
    to.writes(to.html, waveform.file);
    Accelerator base =
        Accelerator.DEFAULT.withArray(2, 2).withType(OperandOptions.commonType(files));
    Accelerator design = MeshOptions.only(mesh.space(base));
    MeshStream stream = new MeshStream(new Simulator(design));
    List<String> titles = new ArrayList<>();
    String weights = "";
    for (String product : products) {
      List<String> names = names(product);
      Tensor input = matrix(names.getFirst(), design, design.rows());
      if (names.size() == 2) weights = names.getLast();
      if (names.size() == 1) stream.multiply(input);
      else stream.multiply(input, matrix(weights, design, design.columns()));
      titles.add(names.getFirst() + " x " + weights + (names.size() == 1 ? " (kept)" : ""));
    }
    Animation animation = new Animation(design, String.join(" ", products));
    long cycles = waveform.file == null ? 0 : stream.run().cycles().total();
    MeshStream.Result result =
        waveform.record(design, cycles, observer -> stream.run(observer.andThen(animation)));
    report(titles, result, animation);
  }

  private void report(List<String> titles, MeshStream.Result result, Animation animation) {
    StringBuilder text = new StringBuilder();
    Map<String, Object> operands = new LinkedHashMap<>();
    matrices.forEach((name, matrix) -> operands.put(name, rows(matrix)));
    operands.forEach((name, rows) -> text.append(name).append(" = ").append(rows).append('\n'));
    List<?> results = result.products().stream().map(StreamCommand::rows).toList();
    for (int i = 0; i < titles.size(); i++) {
      text.append(titles.get(i)).append(" = ").append(results.get(i)).append('\n');
    }
    text.append(DesignText.split(result.cycles())).append('\n');
    Map<String, Object> fields = DesignText.fields(result.cycles());
    fields.put("operands", operands);
    fields.put("products", results);
    if (to.html != null)
      animation.addTo(new Page("A stream of products").preformatted(text.toString())).save(to.html);
    to.print(() -> fields, text::toString);
  }

  private static List<String> names(String product) {
    List<String> names = List.of(product.split(":", -1));
    if (names.size() <= 2 && !names.contains("")) return names;
    throw new IllegalArgumentException("'" + product + "' is not INPUT or INPUT:WEIGHTS");
  }

  private Tensor matrix(String name, Accelerator design, int columns) {
    return matrices.computeIfAbsent(
        name,
        _ -> {
          Path file = Path.of(name);
          if (LayerRunner.isFile(file)) return TensorFile.open(file).read(design.type(), to::note);
          Tensor matrix = Tensor.zeros(design.type(), design.rows(), columns);
          SplittableRandom random = new SplittableRandom(seed.of(name));
          for (int i = 0; i < matrix.size(); i++) matrix.set(i, random.nextInt(1, 10));
          return matrix;
        });
  }

  private static List<List<Number>> rows(Tensor matrix) {
    int width = (int) matrix.shape()[1];
    List<Number> elements = new ArrayList<>();
    for (int i = 0; i < matrix.size(); i++) {
      if (matrix.type().isInteger()) elements.add((int) matrix.get(i));
      else elements.add((float) matrix.get(i));
    }
    return IntStream.range(0, matrix.size() / width)
        .mapToObj(row -> elements.subList(row * width, (row + 1) * width))
        .toList();
  }
}
